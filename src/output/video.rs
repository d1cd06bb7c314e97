//! MP4 and WebM, which the `ffmpeg` on the path makes from raw frames.

use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use super::format::AnimationFormat;
use super::playback::Reel;
use super::signature::{VIDEO_CHECKSUM_DIGITS, VIDEO_COMMENT, position};
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::picture::{Area, Canvas, Color};
use crate::raster::FrameBuffer;

const INSTALL: &str =
    "install it (apt install ffmpeg, brew install ffmpeg, or winget install ffmpeg), or write a GIF";
/// Browsers and slides play only 4:2:0. Unless its colours are named, each guesses at them by the size.
const COLORS: &str = "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int+area -pix_fmt yuv420p \
    -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
/// With its index first, a film starts to play before it has all come.
const MP4: &str = "-c:v h264 -crf 16 -movflags +faststart -f mp4";
const WEBM: &str = "-c:v vp9 -crf 22 -b:v 0 -cpu-used 3 -row-mt 1 -f webm";

pub(super) fn write(format: AnimationFormat, reel: &Reel, out: &mut dyn Write) -> Result<()> {
    let mut frame = Frame::new(&reel.canvas)?;
    // ffmpeg writes a film's length and its index last, so it needs a file that it can go back in.
    let (mut film, mut complaints) = (tempfile::NamedTempFile::new()?, tempfile::tempfile()?);
    let placeholder = format!("{VIDEO_COMMENT}{}", "0".repeat(VIDEO_CHECKSUM_DIGITS));
    let mut command = ffmpeg(format, &frame, reel.playback.fps, &placeholder, film.path());
    let started = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(complaints.try_clone()?).spawn();
    let mut ffmpeg = started.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            Error::unsupported("a video needs ffmpeg, which is not on the path", INSTALL)
        }
        _ => Error::new(ErrorKind::Io, format!("ffmpeg cannot be started: {error}"), INSTALL),
    })?;
    let fed = match ffmpeg.stdin.take() {
        Some(mut pipe) => feed(reel, &mut frame, &mut pipe),
        None => Err(io::Error::from(io::ErrorKind::BrokenPipe).into()),
    };
    let status = ffmpeg.wait()?;
    if !status.success() {
        let mut said = Vec::new();
        complaints.rewind()?;
        complaints.take(1 << 12).read_to_end(&mut said)?;
        let why = String::from_utf8_lossy(&said).lines().next().map_or(status.to_string(), String::from);
        let hint = "use an ffmpeg that has libx264 and libvpx, or write a GIF";
        return Err(Error::new(ErrorKind::Io, format!("ffmpeg failed: {why}"), hint));
    }

    // The checksum of the frames is known only now. It takes the place of the zeros in the comment.
    let (comment, mut bytes) = (format!("{VIDEO_COMMENT}{:08x}", fed?), Vec::new());
    film.read_to_end(&mut bytes)?;
    let start = position(&bytes, placeholder.as_bytes());
    let start = start.ok_or_else(|| Error::new(ErrorKind::Io, "ffmpeg wrote no video", INSTALL))?;
    bytes[start..][..comment.len()].copy_from_slice(comment.as_bytes());
    Ok(out.write_all(&bytes)?)
}

fn ffmpeg(format: AnimationFormat, frame: &Frame, fps: f64, comment: &str, film: &Path) -> Command {
    let mut command = Command::new("ffmpeg");
    command
        .args("-v error -y -f rawvideo -pixel_format rgb24".split_whitespace())
        .args(["-video_size", &format!("{}x{}", frame.width, frame.height)])
        .args(["-framerate", &fps.to_string(), "-i", "pipe:"])
        .args(COLORS.split_whitespace())
        .args(["-fflags", "+bitexact", "-flags:v", "+bitexact", "-metadata", &format!("comment={comment}")])
        .args(if format == AnimationFormat::Mp4 { MP4 } else { WEBM }.split_whitespace())
        .arg(film);
    command
}

/// Writes every frame, those of the hold too, and gives their checksum.
fn feed(reel: &Reel, frame: &mut Frame, pipe: &mut dyn Write) -> Result<u32> {
    let Reel { movie, playback, options, .. } = *reel;
    let mut buffer = FrameBuffer::with_recording(movie, options.workers(movie.frames()), 0)?;
    let count = movie.frames() + (playback.hold * playback.fps).round() as usize;
    let mut checksum = zlib_rs::crc32::crc32(0, format!("{} {}", frame.width, playback.fps).as_bytes());
    for index in 0..count {
        if index < movie.frames() {
            for area in buffer.show(index) {
                frame.copy(buffer.pixels(), area);
            }
        }
        checksum = zlib_rs::crc32::crc32(checksum, frame.pixels.as_flattened());
        pipe.write_all(frame.pixels.as_flattened())?;
        options.report(index + 1, count);
    }
    Ok(checksum)
}

/// An opaque frame with even sides, as 4:2:0 needs. An odd side gets a line of the background.
struct Frame {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
    canvas: Canvas,
}

impl Frame {
    fn new(canvas: &Canvas) -> Result<Self> {
        let [width, height] = [canvas.width, canvas.height].map(|side| side.next_multiple_of(2) as usize);
        let pixels = limits::buffer(width * height, canvas.background.over(canvas.matte).to_rgb())?;
        Ok(Self { width, height, pixels, canvas: *canvas })
    }

    fn copy(&mut self, colors: &[Color], area: Area) {
        for (from, to) in area.rows(self.canvas.width).zip(area.rows(self.width as u32)) {
            for (&color, pixel) in colors[from].iter().zip(&mut self.pixels[to]) {
                *pixel = color.over(self.canvas.matte).to_rgb();
            }
        }
    }
}
