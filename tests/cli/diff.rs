use super::sandbox::Sandbox;

fn pictures() -> Sandbox {
    let here = Sandbox::new();
    for flags in ["-o a.png", "-o a.webp", "--background #fafafa -o grey.png"] {
        here.ok(&format!("render --seed 1 --size 3 --fit 60x40 {flags}"));
    }
    here
}

#[test]
fn the_same_pixels_in_another_format_are_the_same() {
    let here = pictures();
    assert_eq!(here.ok("diff a.png a.webp -o d.png").stdout, "");
    assert!(!here.path("d.png").exists());
    here.pipe(&here.read("a.png"), "diff - a.webp").exits(0);
}

#[test]
fn a_difference_exits_1_unless_it_is_tolerated() {
    let here = pictures();
    assert!(here.run("diff a.png grey.png").exits(1).stdout.contains("pixels differ by up to"));
    assert_eq!(here.run("diff a.png grey.png -q").exits(1).stdout, "");
    here.ok("diff a.png grey.png --tolerance 6");
}

#[test]
fn the_difference_can_be_drawn() {
    let here = pictures();
    let piped = here.run("diff a.png grey.png -o -").exits(1);
    here.run("diff a.png grey.png -o d.png").exits(1);
    assert!(here.pixels("d.png").pixels().any(|pixel| pixel.0 == [255, 0, 0, 255]));
    assert_eq!(piped.data, here.read("d.png"));
}

#[test]
fn animations_differ_by_their_timing() {
    let here = Sandbox::new();
    here.ok("animate --seed 1 --size 2 -o a.gif");
    here.ok("animate --seed 1 --size 2 --hold 3 -o b.gif");
    assert!(here.run("diff a.gif b.gif").exits(1).stdout.contains("lasts"));
}

#[test]
fn the_file_that_cannot_be_read_is_named() {
    let here = pictures().with("notes.txt", "hello");
    here.refuses("diff a.png notes.txt", "error: notes.txt: ");
    here.refuses("diff notes.txt a.png", "error: notes.txt: ");
    here.refuses("diff a.png gone.png", "cannot read gone.png");
    here.refuses("diff - -", "only once");
}
