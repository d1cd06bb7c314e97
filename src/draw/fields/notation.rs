//! Numbers as text, with as many digits as tell them apart.

use super::sources::Scalars;
use crate::solve::span;

/// A number is written out if it has fewer units of its last place than this, and else with an exponent.
const UNITS: u32 = 10_000_000;
pub(super) const MOST_DECIMALS: u8 = 6;
/// The digits that a number may get so as to be exact, or to differ from all the others.
const MOST_DIGITS: i32 = 4;
/// A field with more numbers than this is not searched for the closest two.
const COMPARED: usize = 1 << 16;
/// The codes of numbers with an exponent begin here, and those of the infinities here.
const SCIENTIFIC: u32 = UNITS;
const INFINITE: u32 = SCIENTIFIC + 100 * 2 * EXPONENT_BIAS;
const EXPONENT_BIAS: u32 = 400;

/// How the numbers of one field are written. Each text has a code below 2<sup>25</sup>, so that equal
/// texts are drawn once.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    /// `None` if all the numbers are so small that they need an exponent.
    decimals: Option<u8>,
}

fn power(exponent: i32) -> f64 {
    libm::pow(10.0, exponent.into())
}

impl Notation {
    pub(super) fn new(scalars: &Scalars, decimals: Option<u8>) -> Self {
        // A huge number that stands for "never" says nothing about the others.
        let ordinary = || scalars.all().filter(|number| number.abs() < f64::from(UNITS));
        if decimals.is_some() || ordinary().all(|number| number.fract() == 0.0) {
            return Self { decimals: decimals.or(Some(0)) };
        }
        let (least, most) = span(ordinary()).unwrap_or_default();
        let largest = most.max(-least);
        // So many decimals cut the range into at least fifty parts.
        let spread = if most - least > 1e-9 * largest { most - least } else { largest };
        let usual = libm::log10(50.0 / spread).ceil().max(0.0) as i32;
        let finest = usual.max(MOST_DIGITS - 1 - libm::log10(largest.max(0.1)).floor() as i32);

        let mut sorted: Vec<f64> = ordinary().take(COMPARED + 1).collect();
        sorted.sort_by(f64::total_cmp);
        let is_all = sorted.len() <= COMPARED;
        // Within the error of a 32-bit float, numbers are the same.
        let is_near = |a: f64, b: f64| (a - b).abs() <= 1e-6 * a.abs().max(b.abs());
        sorted.dedup_by(|a, b| is_near(*a, *b));
        let is_exact = |&decimals: &i32| {
            let scale = power(decimals);
            ordinary().all(|number| is_near(number * scale, (number * scale).round()))
        };
        let tells_apart = |&decimals: &i32| {
            let scale = power(decimals);
            is_all && sorted.windows(2).all(|pair| (pair[0] * scale).round() != (pair[1] * scale).round())
        };
        let finest = finest.min(MOST_DECIMALS.into());
        let decimals =
            (0..=finest).find(is_exact).or_else(|| (usual..=finest).find(tells_apart)).unwrap_or(usual);
        Self { decimals: u8::try_from(decimals).ok().filter(|&decimals| decimals <= MOST_DECIMALS) }
    }

    /// A function from a number to its code, whose lowest bit is the sign.
    pub(super) fn coder(self) -> impl Fn(f64) -> u32 + Copy {
        let scale = self.decimals.map(|decimals| power(decimals.into()));
        move |number| {
            let size = number.abs();
            let code = match scale.map(|scale| (size * scale).round()) {
                Some(units) if units < f64::from(UNITS) => units as u32,
                _ if size == 0.0 => 0,
                _ if size.is_infinite() => INFINITE,
                _ => {
                    let text = format!("{size:.1e}").replace('.', "");
                    let (digits, exponent) = text.split_once('e').unwrap_or_default();
                    let exponent = EXPONENT_BIAS.saturating_add_signed(exponent.parse().unwrap_or(0));
                    SCIENTIFIC + 100 * exponent + digits.parse().unwrap_or(0)
                }
            };
            2 * code + u32::from(number < 0.0 && code > 0)
        }
    }

    pub(super) fn text(self, code: u32) -> String {
        let sign = if code % 2 == 1 { "-" } else { "" };
        match code / 2 {
            INFINITE => format!("{sign}∞"),
            code @ SCIENTIFIC.. => {
                let (exponent, digits) = ((code - SCIENTIFIC) / 100, code % 100);
                let fraction = if digits % 10 == 0 { String::new() } else { format!(".{}", digits % 10) };
                format!("{sign}{}{fraction}e{}", digits / 10, exponent as i32 - EXPONENT_BIAS as i32)
            }
            units => {
                let decimals = self.decimals.unwrap_or(0);
                format!("{sign}{:.*}", decimals.into(), f64::from(units) / power(decimals.into()))
            }
        }
    }

    /// The longest text of any of a field's numbers.
    pub(super) fn longest(self, scalars: &Scalars) -> String {
        let (code, written_out) = (self.coder(), 2 * SCIENTIFIC);
        // Among those that are written out, it is the largest of either sign.
        let mut largest = [0, 0];
        let mut longest = String::new();
        let mut consider = |text: String| {
            if text.chars().count() > longest.chars().count() {
                longest = text;
            }
        };
        for code in scalars.all().map(code) {
            match code < written_out {
                true => largest[code as usize % 2] = largest[code as usize % 2].max(code),
                false => consider(self.text(code)),
            }
        }
        largest.into_iter().for_each(|code| consider(self.text(code)));
        longest
    }
}

#[cfg(test)]
mod tests {
    use super::{Notation, Scalars};
    use crate::{Field, Grid, Maze};

    fn written(numbers: &[f64]) -> String {
        let row = Maze::from(Grid::<()>::new(numbers.len(), 1).unwrap());
        let table = Field::new(&[numbers.len()], numbers.into()).unwrap().placed_on(&row).unwrap();
        let notation = Notation::new(&Scalars::Table(table), None);
        numbers.iter().map(|&number| notation.text(notation.coder()(number))).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn numbers_get_as_many_digits_as_tell_them_apart() {
        assert_eq!(written(&[-14.0, 0.0, 3.0]), "-14 0 3");
        assert_eq!(written(&[0.0, 0.02, 0.08]), "0.00 0.02 0.08");
        assert_eq!(written(&[0.5, 1.0, 0.1_f32.into()]), "0.5 1.0 0.1");
        assert_eq!(written(&[1.0, 1.437_912, 22.313_7]), "1.0 1.4 22.3");
        assert_eq!(written(&[0.6553, 0.6603, -1.0, 1.0]), "0.655 0.660 -1.000 1.000");
        assert_eq!(written(&[0.25, 4.0, -9.0]), "0.25 4.00 -9.00");
        assert_eq!(written(&[100.01, 100.02]), "100.01 100.02");
        assert_eq!(written(&[-0.000_01, 2.0, 9.0]), "0.0 2.0 9.0");
    }

    #[test]
    fn huge_tiny_and_infinite_numbers_stay_short() {
        assert_eq!(written(&[0.25, -1e9, f64::INFINITY, f64::NEG_INFINITY]), "0.25 -1e9 ∞ -∞");
        assert_eq!(written(&[0.0, 1.5e-9, 9.99e-9]), "0 1.5e-9 1e-8");
        assert_eq!(written(&[f64::MAX, f64::MIN]), "1.8e308 -1.8e308");
    }
}
