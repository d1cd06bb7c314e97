//! The errors of other crates' encoders, turned into ours.

use crate::error::Error;

/// An encoder refused its input. Our own limits should have caught that first.
pub(super) fn encoder_error(error: impl std::fmt::Display) -> Error {
    Error::unsupported(format!("the encoder refused the picture: {error}"), "try another format")
}

pub(super) fn gif_error(error: gif::EncodingError) -> Error {
    if let gif::EncodingError::Io(error) = error { error.into() } else { encoder_error(error) }
}

pub(super) fn png_error(error: png::EncodingError) -> Error {
    if let png::EncodingError::IoError(error) = error { error.into() } else { encoder_error(error) }
}

pub(super) fn image_error(error: image::ImageError) -> Error {
    if let image::ImageError::IoError(error) = error { error.into() } else { encoder_error(error) }
}
