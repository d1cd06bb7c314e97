//! Files: what each format holds, and what can go wrong while writing one.

use std::fs;

use crate::common::maze;
use mazeink::*;

#[test]
fn bytes_do_not_depend_on_the_threads() {
    let png = |threads| {
        let params = DisplayParams::default().cell(9).solution(true).threads(threads);
        render(maze(1, 150, 150), &params, None).unwrap().to_png().unwrap()
    };
    assert!(png(1) == png(2) && png(1) == png(7));
    let gif = |threads| {
        animate(maze(1, 20, 20), &DisplayParams::new(Style::Demo).cell(6).threads(threads))
            .unwrap()
            .to_gif()
            .unwrap()
    };
    assert!(gif(1) == gif(3));
}

#[test]
fn a_png_of_many_bands_decodes_to_its_pixels() {
    for (walls, cell) in [(Walls::Fat, 5), (Walls::Thin, 7)] {
        let still =
            render(maze(1, 200, 200), &DisplayParams::default().walls(walls).cell(cell), None).unwrap();
        assert!(
            image::load_from_memory(&still.to_png().unwrap()).unwrap().into_rgba8()
                == crate::common::pixels(&still)
        );
    }
}

#[test]
fn two_colours_take_one_bit_a_pixel() {
    let png = render(maze(1, 9, 9), &DisplayParams::new(Style::Thumbnail), None).unwrap().to_png().unwrap();
    assert_eq!(
        png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().bit_depth,
        png::BitDepth::One
    );
}

/// The bytes of the same PNG from the `png` crate, at its highest level and with the better of two filters.
fn plain_png_bytes(png: &[u8]) -> usize {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut scanlines = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut scanlines).unwrap();
    let bytes = |filter| {
        let mut out = Vec::new();
        let mut encoder = png::Encoder::with_info(&mut out, reader.info().clone()).unwrap();
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(filter);
        encoder.write_header().unwrap().write_image_data(&scanlines).unwrap();
        out.len()
    };
    bytes(png::Filter::NoFilter).min(bytes(png::Filter::Up))
}

#[test]
fn a_png_is_within_a_tenth_of_what_the_best_filter_and_level_give() {
    let plain = DisplayParams::default();
    for (rooms, params) in [
        (6, DisplayParams::new(Style::Thumbnail).cell(24)),
        (6, plain.clone().walls(Walls::Fat).cell(8)),
        (40, plain.clone().cell(4)),
        (80, plain.solution(true).cell(10)),
    ] {
        let png = render(maze(1, rooms, rooms), &params, None).unwrap().to_png().unwrap();
        let (own, plain) = (png.len(), plain_png_bytes(&png));
        assert!(10 * own <= 11 * plain, "{own} bytes against {plain}, for {rooms} rooms: {params:?}");
    }
}

#[test]
fn optimize_gives_the_same_pixels_in_fewer_bytes() {
    let png = |optimize| {
        render(maze(1, 12, 12), &DisplayParams::default().cell(10).optimize(optimize), None)
            .unwrap()
            .to_png()
            .unwrap()
    };
    let (plain, optimized) = (png(false), png(true));
    assert!(optimized.len() < plain.len() && compare(&plain, &optimized, 0).unwrap().is_same());
}

#[test]
fn an_svg_shows_what_the_png_shows() {
    for &tiling in Tiling::ALL {
        let maze = Recipe::new(2).size(6, 5).tiling(tiling).build().unwrap();
        let params = DisplayParams::new(Style::Light).solution(true).numbers(true).prize("<&>");
        let still = render(maze, &params.wall_color(Color::rgba(0, 0, 0, 150)), None).unwrap();
        let comparison =
            compare(&still.to_png().unwrap(), &still.encode(StillFormat::Svg).unwrap(), 100).unwrap();
        assert!(comparison.is_same(), "{tiling}: {comparison}");
    }
}

#[test]
fn an_svg_has_named_groups_and_long_strokes() {
    let params = DisplayParams::default().cell(12).margin(0).border(Border::Closed).markers(Markers::None);
    let svg = render(crate::common::board("....."), &params.walls(Walls::Thin).solution(true), None)
        .unwrap()
        .encode(StillFormat::Svg)
        .unwrap();
    let svg = String::from_utf8(svg).unwrap();
    let (walls, solution) =
        svg.split_once(r#"<g id="walls">"#).unwrap().1.split_once(r#"<g id="solution">"#).unwrap();
    assert!(
        walls.contains(r#" d="M6 6H78V30H6V6"/>"#) || walls.contains(r#" d="M6 6V30H78V6H6"/>"#),
        "{walls}"
    );
    assert!(solution.contains(r#" d="M18 18H66"/>"#), "{solution}");
}

#[test]
fn a_transparent_background_stays_so_and_a_jpeg_takes_the_matte() {
    let params = DisplayParams::default().background(Color::TRANSPARENT).matte(Color::BLACK);
    let still = render(maze(1, 3, 3), &params, None).unwrap();
    let corner =
        |format| image::load_from_memory(&still.encode(format).unwrap()).unwrap().into_rgba8()[(0, 0)].0;
    assert_eq!(
        [StillFormat::Png, StillFormat::Webp, StillFormat::Jpeg].map(corner),
        [[0; 4], [0; 4], [0, 0, 0, 255]]
    );
    assert!(!String::from_utf8(still.encode(StillFormat::Svg).unwrap()).unwrap().contains("background"));
}

#[test]
fn every_format_is_marked_and_no_other_file_is() {
    let params = DisplayParams::new(Style::Demo).cell(9).background(Color::TRANSPARENT).duration(0.2);
    let still = render(maze(1, 30, 30), &params, None).unwrap();
    for &format in StillFormat::ALL {
        assert!(is_marked(&still.encode(format).unwrap()[..]).unwrap(), "{format}");
    }
    for format in crate::common::OWN_ANIMATIONS {
        let bytes = animate(maze(1, 3, 3), &params).unwrap().encode(format).unwrap();
        assert!(is_marked(&bytes[..]).unwrap(), "{format}");
    }

    use image::ImageFormat::{Gif, Jpeg, Png, WebP};
    for format in [Png, Gif, Jpeg, WebP] {
        let mut saved_again = std::io::Cursor::new(Vec::new());
        let decoded = image::load_from_memory(&still.to_png().unwrap()).unwrap().into_rgb8();
        decoded.write_to(&mut saved_again, format).unwrap();
        assert!(!is_marked(&saved_again.get_ref()[..]).unwrap(), "{format:?}");
    }
    let svg = String::from_utf8(still.encode(StillFormat::Svg).unwrap()).unwrap();
    assert!(is_marked(svg.replace('\n', "\r\n").as_bytes()).unwrap());
    let poster = format!("<svg>{svg}</svg>");
    let paper = "%PDF-1.7\n1 0 obj\n<</Creator(TeX)>>\nendobj\n2 0 obj\n<</Creator(mazeink)>>\nendobj\n\
        trailer\n<</Info 1 0 R>>";
    for other in [&poster, paper, ""] {
        assert!(!is_marked(other.as_bytes()).unwrap(), "{other}");
    }
}

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("made/maze.GIF");
    let animation = |fps| animate(maze(1, 2, 2), &DisplayParams::default().fps(fps)).unwrap();
    animation(25.0).save(&path).unwrap();
    let old = fs::read(&path).unwrap();
    assert_eq!(animation(60.0).save(&path).unwrap_err().kind(), ErrorKind::Unsupported);
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(path.parent().unwrap()).unwrap().count()), (old, 1));
}

#[test]
fn a_writer_that_fills_up_gives_an_io_error_in_every_format() {
    let (maze, params) = (maze(1, 9, 9), DisplayParams::default());
    let (still, animation) =
        (render(&maze, &params, None).unwrap(), animate(&maze, &params.cell(4)).unwrap());
    for &format in StillFormat::ALL {
        assert_eq!(still.write(format, &mut [0; 200][..]).unwrap_err().kind(), ErrorKind::Io, "{format}");
    }
    for format in crate::common::OWN_ANIMATIONS {
        assert_eq!(animation.write(format, &mut [0; 900][..]).unwrap_err().kind(), ErrorKind::Io, "{format}");
    }
}

#[test]
fn compare_takes_an_svg_with_glyphs_that_we_lack_and_refuses_a_vast_strip() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text fill-opacity="0">迷</text></svg>"#;
    assert!(compare(svg.as_bytes(), svg.as_bytes(), 0).unwrap().is_same());
    let png = |width, height| {
        render(maze(1, 1, 1), &DisplayParams::default().fit(width, height), None).unwrap().to_png().unwrap()
    };
    assert_eq!(
        compare(&png(20_000, 9), &png(9, 20_000), 0).unwrap().to_png().unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

#[test]
fn compare_tells_pixels_size_and_timing_apart() {
    let png = |params: DisplayParams| render(maze(1, 2, 2), &params, None).unwrap().to_png().unwrap();
    let fat = || DisplayParams::new(Style::Thumbnail).cell(2).wall_color(Color::BLACK);
    let said = |a: &[u8], b: &[u8], tolerance| compare(a, b, tolerance).unwrap().to_string();
    let (black, grey) = (png(fat()), png(fat().wall_color(Color::rgb(0, 9, 0))));
    assert_eq!(
        [8, 9].map(|tolerance| said(&black, &grey, tolerance)),
        ["8 pixels differ by up to 9 in x 0..3, y 2..3", "the same"]
    );
    assert_eq!(said(&black, &png(fat().cell(3)), 0), "one is 6x6, the other 9x9");
    let gif = |hold| animate(maze(1, 2, 2), &fat().duration(1.0).hold(hold)).unwrap().to_gif().unwrap();
    assert_eq!(said(&gif(1.0), &gif(2.0), 0), "one lasts 2.04 s, the other 3.04 s");
}

fn svg(scene: impl Into<Scene>, params: &DisplayParams) -> String {
    String::from_utf8(render(scene, params, None).unwrap().encode(StillFormat::Svg).unwrap()).unwrap()
}

/// The pixels of an SVG, as a viewer shows it at a zoom.
fn zoomed(svg: &str, zoom: f32) -> image::RgbaImage {
    let tree = resvg::usvg::Tree::from_str(svg, &Default::default(), &Default::default()).unwrap();
    let (width, height) = ((tree.size().width() * zoom) as u32, (tree.size().height() * zoom) as u32);
    let mut pixmap = tiny_skia::Pixmap::new(width, height).unwrap();
    resvg::render(&tree, tiny_skia::Transform::from_scale(zoom, zoom), &mut pixmap.as_mut());
    image::RgbaImage::from_raw(width, height, pixmap.take()).unwrap()
}

fn png_format(png: &[u8]) -> (png::ColorType, png::BitDepth, Option<Vec<u8>>) {
    let reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    (reader.info().color_type, reader.info().bit_depth, reader.info().palette.as_deref().map(Vec::from))
}

#[test]
fn a_gif_clears_its_table_before_stb_image_gives_up() {
    let params = DisplayParams::new(Style::Demo).cell(8).duration(0.1);
    let gif = animate(maze(1, 50, 50), &params).unwrap().to_gif().unwrap();
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let first = options.read_info(&gif[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec();
    // The table's size as stb_image counts it: one more entry for each code but the first.
    let (clear, mut at, mut codes, mut largest) = (1_usize << first[0], 8, 0_usize, 0);
    loop {
        let entries = clear + 2 + codes.saturating_sub(1);
        let bits = (entries.ilog2() as usize + 1).min(12);
        let code: usize =
            (0..bits).map(|bit| usize::from(first[(at + bit) / 8] >> ((at + bit) % 8) & 1) << bit).sum();
        (at, codes, largest) = (at + bits, if code == clear { 0 } else { codes + 1 }, largest.max(entries));
        if code == clear + 1 {
            break;
        }
    }
    assert!((4096..=8192).contains(&largest), "{largest}");
}

#[test]
fn an_apng_has_a_byte_for_each_pixel() {
    let animation = animate(maze(1, 4, 4), &DisplayParams::new(Style::Thumbnail).markers(Markers::None));
    let (color, depth, _) = png_format(&animation.unwrap().encode(AnimationFormat::Apng).unwrap());
    assert_eq!((color, depth), (png::ColorType::Indexed, png::BitDepth::Eight));
}

#[test]
fn the_png_frames_of_a_run_have_one_pixel_format_and_their_own_pixels() {
    for style in [Style::Thumbnail, Style::Demo] {
        let (folder, params) = (tempfile::tempdir().unwrap(), DisplayParams::new(style).cell(8).fps(8.0));
        let animation = animate(maze(1, 3, 3), &params).unwrap();
        let path = |index| folder.path().join(format!("{index}.png"));
        animation.save_frames(path).unwrap();
        for (index, frame) in animation.frames().enumerate() {
            let png = fs::read(path(index)).unwrap();
            assert_eq!(png_format(&png), png_format(&fs::read(path(0)).unwrap()), "{style} {index}");
            assert!(compare(&png, &frame.to_png().unwrap(), 0).unwrap().is_same(), "{style} {index}");
        }
    }
}

#[test]
fn a_heat_map_has_no_seams_at_any_zoom() {
    let params = DisplayParams::default().cell(6).margin(0).markers(Markers::None).heatmap(true);
    let params = params.background(Color::TRANSPARENT).border(Border::None);
    let svg = svg(Grid::<()>::new(9, 9).unwrap(), &params.walls(Walls::Fat));
    for zoom in [0.4, 0.77, 1.3, 4.1] {
        let picture = zoomed(&svg, zoom);
        let seams = picture.pixels().filter(|pixel| pixel[3] < 240).count();
        assert_eq!(seams, 0, "at {zoom}");
    }
}

#[test]
fn a_sprite_is_clipped_to_its_view_box_in_svg_as_in_png() {
    let spills =
        br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="30" fill="red"/></svg>"#;
    let params =
        DisplayParams::new(Style::Demo).zoom(1.0).agent(Sprite::from_bytes(spills, &Fonts::new()).unwrap());
    let png = render(maze(1, 3, 3), &params, None).unwrap().to_png().unwrap();
    let comparison = compare(&png, svg(maze(1, 3, 3), &params).as_bytes(), 100).unwrap();
    assert!(comparison.is_same(), "{comparison}");
}

#[test]
fn a_large_svg_has_paths_of_bounded_length_and_the_same_pixels() {
    let params =
        DisplayParams::new(Style::Thumbnail).cell(1).solution(true).accent(Color::rgba(255, 0, 0, 99));
    let (maze, params) = (maze(1, 400, 400), params.markers(Markers::None));
    let svg = svg(&maze, &params);
    assert!(svg.lines().all(|line| line.len() < svg.len() / 2));
    let comparison =
        compare(&render(&maze, &params, None).unwrap().to_png().unwrap(), svg.as_bytes(), 64).unwrap();
    assert!(comparison.is_same(), "{comparison}");
}

#[test]
fn a_pdf_page_of_over_200_inches_is_refused() {
    let pdf = |width| {
        render(maze(1, 2, 2), &DisplayParams::default().fit(width, 90), None)?.encode(StillFormat::Pdf)
    };
    assert!(pdf(19_200).is_ok());
    let error = pdf(19_210).unwrap_err();
    assert_eq!(error.message(), "14408 points along a side of a PDF page is past the limit of 14400");
}

#[test]
fn an_svg_is_judged_by_what_it_shows() {
    let params = DisplayParams::default().paper(Paper::mm(40.0, 30.0));
    let (png, new) =
        (render(maze(1, 3, 3), &params, None).unwrap().to_png().unwrap(), svg(maze(1, 3, 3), &params));
    let said = |old: &[u8], tolerance| compare(old, new.as_bytes(), tolerance).unwrap().to_string();
    assert_eq!(said(&png, 100), "the same");
    assert_eq!(said(new.replace('\n', "\r\n").replace("#000000", "black").as_bytes(), 0), "the same");
    assert_eq!(said(new.replace("40mm", "41mm").as_bytes(), 0), "one is 41x30 mm, the other 40x30 mm");

    let vast = svg(maze(1, 3, 3), &DisplayParams::default().fit(9000, 9000));
    let same = |old: String| compare(old.as_bytes(), vast.as_bytes(), 0).unwrap().is_same();
    assert!(same(vast.replace("<metadata>mazeink</metadata>\n", "").replace('\n', "\r\n")));
    assert!(!same(vast.replace("#000000", "red")));
}

#[test]
fn compare_sees_every_frame_of_an_animated_webp() {
    let chunk =
        |name: &str, data: &[u8]| [name.as_bytes(), &(data.len() as u32).to_le_bytes(), data].concat();
    let frame = |grey: u8| {
        let mut still = std::io::Cursor::new(Vec::new());
        image::RgbImage::from_pixel(1, 1, image::Rgb([grey; 3]))
            .write_to(&mut still, image::ImageFormat::WebP)
            .unwrap();
        // No offset, one pixel, 100 ms, and no blending.
        chunk("ANMF", &[&[0; 12][..], &[100, 0, 0, 2], &still.get_ref()[12..]].concat())
    };
    let webp = |second| {
        let header = [chunk("VP8X", &[2, 0, 0, 0, 0, 0, 0, 0, 0, 0]), chunk("ANIM", &[0; 6])].concat();
        chunk("RIFF", &[b"WEBP".to_vec(), header, frame(0), frame(second)].concat())
    };
    assert!(compare(&webp(9), &webp(9), 0).unwrap().is_same());
    let said = compare(&webp(9), &webp(200), 0).unwrap().to_string();
    assert_eq!(said, "1 pixel differs by up to 191 in x 0..0, y 0..0 at 0.1 s");
}

/// The walls of an SVG as a viewer parses them, and the millimetres that they span.
fn walls(svg: &str) -> (Vec<resvg::usvg::Path>, f32) {
    let tree = resvg::usvg::Tree::from_str(svg, &Default::default(), &Default::default()).unwrap();
    let Some(resvg::usvg::Node::Group(group)) = tree.node_by_id("walls") else { panic!("{svg}") };
    let paths = group.children().iter().filter_map(|node| match node {
        resvg::usvg::Node::Path(path) => Some((**path).clone()),
        _ => None,
    });
    (paths.collect(), group.abs_stroke_bounding_box().unwrap().width() * 25.4 / 96.0)
}

#[test]
fn a_width_is_exact_with_or_without_paper() {
    for (&tiling, walls_are) in
        Tiling::ALL.iter().flat_map(|tiling| [(tiling, Walls::Thin), (tiling, Walls::Fat)])
    {
        let maze = Recipe::new(1).size(11, 11).tiling(tiling).build().unwrap();
        let params = DisplayParams::default().walls(walls_are).width(Length::mm(123.4));
        for params in [params.clone(), params.clone().paper(Paper::A4), params.paper(Paper::A4).title("Cut")]
        {
            let width = walls(&svg(&maze, &params)).1;
            assert!((width - 123.4).abs() < 0.03, "{tiling} {walls_are}: {width}");
        }
    }
    let too_wide = DisplayParams::default().paper(Paper::A5).width(Length::mm(140.0));
    let error = render(maze(1, 9, 9), &too_wide, None).unwrap_err();
    assert_eq!(error.message(), "a maze that is 140mm wide does not fit on the page");
}

#[test]
fn outlines_are_closed_do_not_overlap_and_look_the_same() {
    for (&tiling, walls_are) in
        Tiling::ALL.iter().flat_map(|tiling| [(tiling, Walls::Thin), (tiling, Walls::Fat)])
    {
        let maze = Recipe::new(1).size(6, 6).tiling(tiling).build().unwrap();
        let params = DisplayParams::default().walls(walls_are).border(Border::Closed);
        let united = svg(&maze, &params.clone().outlines(true));
        let comparison = compare(svg(&maze, &params).as_bytes(), united.as_bytes(), 130).unwrap();
        assert!(comparison.is_same(), "{tiling} {walls_are}: {comparison}");
        let [path] = &walls(&united).0[..] else { panic!("{united}") };
        // The walls of a closed perfect maze are one piece, with one hole.
        let closed =
            path.data().segments().filter(|&segment| segment == tiny_skia::PathSegment::Close).count();
        assert_eq!((path.stroke().is_some(), closed), (false, 2), "{tiling} {walls_are}");
    }
}

#[test]
fn black_ink_leaves_no_colour_in_any_format() {
    let gradient = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><linearGradient id="a">
        <stop stop-color="red" stop-opacity=".5"/><stop offset="1" stop-color="blue"/></linearGradient>
        <g opacity=".8"><circle cx="4" cy="4" r="4" fill="url(#a)"/></g></svg>"#;
    let image = render(maze(1, 1, 1), &DisplayParams::new(Style::Demo), None).unwrap().to_png().unwrap();
    let [agent, prize] =
        [&gradient[..], &image].map(|bytes| Sprite::from_bytes(bytes, &Fonts::new()).unwrap());
    let params = DisplayParams::new(Style::Demo).agent(agent).prize(prize).solution(true).ink(Ink::Black);
    let still = render(maze(1, 3, 3), &params, Some(0.2)).unwrap();
    let svg = String::from_utf8(still.encode(StillFormat::Svg).unwrap()).unwrap();
    for picture in [crate::common::pixels(&still), zoomed(&svg, 1.0)] {
        assert!(picture.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
    }
    assert!(!String::from_utf8_lossy(&still.encode(StillFormat::Pdf).unwrap()).contains("RGB"));
}

#[test]
fn an_animated_svg_is_smaller_than_the_gif_and_at_rest_shows_the_last_frame() {
    let race = Scene::from(maze(1, 6, 5)).race([Solver::Bfs, Solver::Astar]);
    let labelled = DisplayParams::new(Style::Day).title("<b> & \"c\"").counter(true);
    for (scene, params) in [(maze(1, 5, 4).into(), DisplayParams::new(Style::Demo)), (race, labelled)] {
        let animation = animate(scene, &params).unwrap();
        let svg = animation.encode(AnimationFormat::Svg).unwrap();
        assert!(svg.len() < animation.to_gif().unwrap().len());
        let text = String::from_utf8(svg).unwrap();
        let last = crate::common::pixels(&animation.frames().next_back().unwrap());
        let (seen, off) = (zoomed(&text, 1.0), |(a, b): &(&u8, &u8)| a.abs_diff(**b) > 100);
        assert!(seen.iter().zip(last.iter()).filter(off).count() < last.len() / 500);
        assert!(!text.contains("<b>") && !text.contains("<script"));

        // Its motion cannot be drawn, so any change to its text counts, but for line ends.
        let same = |other: String| compare(other.as_bytes(), text.as_bytes(), 0).unwrap().is_same();
        assert!(same(text.replace('\n', "\r\n")) && !same(text.replace("infinite", "1")));
    }
}
