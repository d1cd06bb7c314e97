//! A stranger's files reach nothing outside the project.

use std::fs;
use std::os::unix::fs::symlink;

use super::sandbox::{LEVEL, RED_SQUARE, Run, Sandbox};

const SECRET: &str = "the secret words";
const MAP: &str = r#"<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
<image source="IMAGE" width="8" height="8"/></tileset>
<layer id="1" name="walls" width="2" height="1"><data encoding="csv">1,0</data></layer></map>"#;

/// A git work tree in `repo/`, and private files beside it.
struct Machine(Sandbox);

impl Machine {
    fn new() -> Self {
        let mut red = std::io::Cursor::new(Vec::new());
        let pixels = image::RgbaImage::from_pixel(8, 8, image::Rgba([255, 0, 0, 255]));
        pixels.write_to(&mut red, image::ImageFormat::Png).unwrap();
        let outside = Sandbox::new().with("private.png", red.get_ref()).with("keep.txt", SECRET);
        Self(outside.with("repo/.git/config", SECRET).with("repo/levels/a.txt", LEVEL))
    }

    fn with(self, name: &str, content: &str) -> Self {
        Self(self.0.with(name, content))
    }

    fn link(self, name: &str, target: &str) -> Self {
        fs::create_dir_all(self.0.path(name).parent().unwrap()).unwrap();
        symlink(self.0.path(target), self.0.path(name)).unwrap();
        self
    }

    fn run_in(&self, folder: &str, line: &str) -> Run {
        let before = [self.0.read("private.png"), self.0.read("keep.txt")];
        let run = Run::from(self.0.command(line).current_dir(self.0.path(folder)).output().unwrap());
        assert!(
            before == [self.0.read("private.png"), self.0.read("keep.txt")],
            "{line} changed a file outside"
        );
        assert!(!run.stderr.contains("secret") && !run.stdout.contains("secret"), "{}", run.stderr);
        run
    }

    fn run(&self, line: &str) -> Run {
        self.run_in("repo", line)
    }

    /// Asserts that a run is refused by the path's name, and is told of `--root`.
    #[track_caller]
    fn refuses(&self, line: &str, path: &str) {
        self.run(line).exits(2).says(&format!("{path} leads outside the project")).says("--root");
    }

    fn shows_private(&self, name: &str) -> bool {
        self.0.path(name).exists() && self.0.pixels(name).pixels().any(|pixel| pixel.0 == [255, 0, 0, 255])
    }
}

#[test]
fn no_output_is_written_through_a_link_that_leads_outside() {
    let thumbnails = "render levels -o thumbs/{path}.png";
    for flags in ["", "--overwrite"] {
        Machine::new()
            .link("repo/thumbs/a.png", "private.png")
            .refuses(&format!("{thumbnails} {flags}"), "thumbs/a.png");
    }
    Machine::new().link("repo/thumbs", "").refuses(thumbnails, "thumbs/a.png");
    Machine::new().link("repo/thumbs/a.png", "new.png").refuses(thumbnails, "thumbs/a.png");
    Machine::new().link("repo/a.png", "private.png").refuses("render levels/a.txt -o a.png", "a.png");
    Machine::new().link("repo/f/000001.png", "private.png").refuses("animate --size 2 -o f/", "f/000001.png");
    for name in ["rep/1-a-after.png", "rep/report.md"] {
        let machine = Machine::new().link(&format!("repo/{name}"), "private.png");
        machine.refuses(&format!("{thumbnails} --check --report rep"), name);
    }
}

#[test]
fn no_key_names_an_output_outside() {
    for (key, path) in [
        ("manifest = '../keep.txt'", "../keep.txt"),
        ("answers-to = '../key.pdf'", "../key.pdf"),
        ("check = true\nreport = '../rep'", "../rep/report.md"),
    ] {
        let machine = Machine::new().with("repo/b.toml", &format!("seed = 1\ncount = 1\nsize = 3\n{key}"));
        machine.refuses("book b.toml -o a.pdf", path);
        machine.refuses("book --config b.toml -o a.pdf", path);
    }
    let machine = Machine::new().with("repo/mazeink.toml", "[[figure]]\nseed = 1\noutput = '../private.png'");
    machine.refuses("build", "../private.png");
}

#[test]
fn no_picture_outside_is_published() {
    let absolute = |machine: &Machine| machine.0.path("private.png").display().to_string();
    for is_absolute in [false, true] {
        let machine = Machine::new();
        let source = if is_absolute { absolute(&machine) } else { "../../private.png".into() };
        let machine = machine.with("repo/levels/m.tmx", &MAP.replace("IMAGE", &source));
        machine.run("render levels/m.tmx -o m.png").says("--root");
        assert!(!machine.shows_private("repo/m.png"));
        machine.run("render levels/m.tmx -o m.png --root ..").exits(0);
        assert!(machine.shows_private("repo/m.png"));
    }
    let machine = Machine::new().with("repo/c.toml", "agent = '../private.png'");
    machine.refuses("render --config c.toml -o a.png", "../private.png");
    let machine = Machine::new().with("repo/l.toml", "[tiles]\n'.' = { ground = '../private.png' }");
    machine.refuses("render levels/a.txt --legend l.toml -o a.png", "../private.png");
    let machine = Machine::new().link("repo/thumbs/a.png", "private.png");
    machine.refuses("render levels -o thumbs/{path}.png --check --report rep", "thumbs/a.png");
    assert!(!machine.0.path("repo/rep/1-a-before.png").exists());
}

#[test]
fn no_text_outside_shows_in_a_report() {
    for target in ["keep.txt", "repo/.git/config"] {
        for input in ["levels", "levels/a.txt levels/b.txt"] {
            let machine = Machine::new().link("repo/levels/b.txt", target);
            machine
                .run(&format!("render {input} -o {{name}}.png --check --report rep"))
                .exits(2)
                .says("levels/b.txt leads");
            assert!(!String::from_utf8(machine.0.read("repo/rep/report.md")).unwrap().contains("secret"));
        }
    }
    let machine = Machine::new().link("repo/levels/up", "");
    assert!(!machine.run("render levels -o {path}.png").exits(2).stderr.contains("keep"));
}

#[test]
fn the_root_is_the_work_tree_or_else_the_current_folder() {
    let machine = Machine::new()
        .with("repo/art/hero.svg", RED_SQUARE)
        .with("repo/levels/c.toml", "agent = '../art/hero.svg'");
    let line = "render a.txt --config c.toml -o a.png";
    machine.run_in("repo/levels", line).exits(0);
    fs::remove_dir_all(machine.0.path("repo/.git")).unwrap();
    machine.run_in("repo/levels", line).exits(2).says("--root");
    machine.run_in("repo/levels", &format!("{line} --root ../docs --root ../art")).exits(0);
}

#[test]
fn a_file_typed_outside_has_a_root_for_what_it_names_alone() {
    let machine = Machine::new().with("house.toml", "agent = 'private.png'");
    machine.run("render levels/a.txt --config ../house.toml -o a.png").exits(0);
    assert!(machine.shows_private("repo/a.png"));

    let machine =
        machine.with("house.toml", "cell = 8").with("repo/m.tmx", &MAP.replace("IMAGE", "../private.png"));
    machine.run("render m.tmx --config ../house.toml -o ../m.png").says("--root");
    assert!(!machine.shows_private("m.png"));

    let machine = machine.with("other/a.txt", LEVEL).link("other/b.txt", "keep.txt");
    machine.run("render ../other/a.txt -o ../out/{name}.png").exits(0);
    machine.refuses("render ../other/b.txt -o b.png", "../other/b.txt");
}

#[test]
fn a_git_folder_is_never_inside_and_no_file_adds_a_root() {
    let machine = Machine::new().with("repo/c.toml", "manifest = '.git/hooks/x'");
    machine.run("book --count 1 --config c.toml --root .git -o a.pdf").exits(2).says(".git folder");
    let machine = machine.with("repo/c.toml", "root = '..'\nagent = '../private.png'");
    machine.run("render --config c.toml -o a.png").exits(2).says("can only be typed").says("leads outside");
}

#[cfg(target_os = "linux")]
#[test]
fn a_link_at_the_end_of_a_path_too_long_to_look_at_is_not_followed() {
    let figure = "[[figure]]\nseed = 1\nto = 'png'\noutput = 'deep/up/keep.txt'";
    let machine = Machine::new().with("repo/mazeink.toml", figure);
    // It fits the system's limit of 4,096 bytes as it stands, but not below the work tree's own path.
    let long = format!("{}{}", format!("{}/", "d".repeat(200)).repeat(20), "d".repeat(60));
    let script =
        format!("cd repo; /bin/mkdir -p {long}; /bin/ln -s {long} deep; /bin/ln -s \"$OLDPWD\" deep/up");
    machine.0.shell(&script).exits(0);
    machine.run("build").exits(2).says("deep/up/keep.txt");
    machine.run("info deep/up/keep.txt").exits(2).says("cannot reach");
}

#[test]
fn a_typed_path_that_climbs_past_the_top_still_leads_into_the_project() {
    let machine = Machine::new();
    let level = format!("{}{}", "../".repeat(30), machine.0.path("repo/levels/a.txt").display());
    machine.run(&format!("info {level}")).exits(0);
    machine
        .link("repo/levels/b.txt", "keep.txt")
        .refuses(&format!("info {}", level.replace("a.txt", "b.txt")), "b.txt");
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_named_fd_below_dev_holds_no_descriptors() {
    let Ok(project) = tempfile::tempdir_in("/dev/shm") else { return };
    let machine = Machine::new();
    fs::create_dir(project.path().join("fd")).unwrap();
    symlink(machine.0.path("keep.txt"), project.path().join("fd/1")).unwrap();
    machine
        .run_in(project.path().to_str().unwrap(), "info fd/1")
        .exits(2)
        .says("fd/1 leads outside the project");
}
