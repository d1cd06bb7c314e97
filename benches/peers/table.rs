//! Figures, printed as the rows of Markdown tables.

/// About three digits, or a dash for what could not be measured.
fn figure(value: Option<f64>) -> String {
    match value {
        Some(value) if value < 10.0 => format!("{value:.2}"),
        Some(value) if value < 100.0 => format!("{value:.1}"),
        Some(value) => format!("{value:.0}"),
        None => "-".into(),
    }
}

pub fn ratio(a: Option<f64>, b: Option<f64>) -> Option<f64> {
    Some(a? / b?)
}

/// Starts a part, under a heading of the level that `docs/performance.md` uses.
pub fn title(words: &str) {
    println!("\n### {words}");
}

pub fn heading(columns: &str) {
    println!("\n| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

pub fn row(name: &str, figures: &[Option<f64>]) {
    println!("| {name} | {} |", figures.iter().map(|&value| figure(value)).collect::<Vec<_>>().join(" | "));
}
