//! MP4 and WebM. Whether they play is checked in `.ci/animations`.

use std::process::Command;

use mazeink::{AnimationFormat, DisplayParams, Style, animate, compare, is_marked};

use crate::common::maze;

#[test]
fn a_video_is_marked_and_is_compared_by_its_frames() {
    let params = DisplayParams::new(Style::Day).fit(61, 45).duration(0.4).hold(0.2).fps(10.0);
    let video = |seed, format| animate(maze(seed, 4, 3), &params).unwrap().encode(format);
    if Command::new("ffmpeg").arg("-version").output().is_err() {
        assert!(video(1, AnimationFormat::Mp4).unwrap_err().hint().contains("install ffmpeg"));
        return;
    }
    let (mp4, webm) = (video(1, AnimationFormat::Mp4).unwrap(), video(1, AnimationFormat::Webm).unwrap());
    assert!(is_marked(&mp4[..]).unwrap() && is_marked(&webm[..]).unwrap());
    assert!(compare(&mp4, &webm, 0).unwrap().is_same());
    assert!(!compare(&mp4, &video(2, AnimationFormat::Mp4).unwrap(), 0).unwrap().is_same());
}
