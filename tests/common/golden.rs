//! Files compared with those in a folder of `golden/`, pixel for pixel and delay for delay.
//!
//! With `UPDATE_GOLDEN=1`, those that differ are rewritten. That run never passes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use mazeink::{DisplayParams, Scene, animate, compare, render};

/// The content of each file that a folder should hold, by name.
#[derive(Default)]
pub struct Goldens(pub BTreeMap<String, Vec<u8>>);

impl Goldens {
    pub fn still(&mut self, name: &str, scene: impl Into<Scene>, params: &DisplayParams, time: Option<f64>) {
        self.0.insert(format!("{name}.png"), render(scene, params, time).unwrap().to_png().unwrap());
    }

    pub fn gif(&mut self, name: &str, scene: impl Into<Scene>, params: &DisplayParams) {
        let animation = animate(scene, &params.clone().fps(10.0)).unwrap();
        self.0.insert(format!("{name}.gif"), animation.to_gif().unwrap());
    }

    /// Asserts that `golden/{topic}` holds these files and no others.
    pub fn check(&self, topic: &str) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden").join(topic);
        let update = std::env::var_os("UPDATE_GOLDEN").is_some();
        let files = fs::read_dir(&folder).into_iter().flatten().map(Result::unwrap);
        let names = files.filter(|it| it.path().is_file()).map(|it| it.file_name().into_string().unwrap());
        let orphans = names.filter(|name| !self.0.contains_key(name));
        let mut faults: Vec<String> =
            orphans.map(|name| format!("{name}: no case draws it; delete it")).collect();
        for (name, actual) in &self.0 {
            match fs::read(folder.join(name)).map(|expected| compare(&expected, actual, 0).unwrap()) {
                Ok(comparison) if comparison.is_same() => continue,
                Ok(comparison) => {
                    let strip = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.diff.png"));
                    fs::write(&strip, comparison.to_png().unwrap().unwrap()).unwrap();
                    let strip = strip.display();
                    faults.push(format!(
                        "{name}: {comparison}; expected, difference and actual are in {strip}"
                    ));
                }
                Err(error) => faults.push(format!("{name}: {error}")),
            }
            if update {
                fs::create_dir_all(&folder).unwrap();
                fs::write(folder.join(name), actual).unwrap();
            }
        }
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
        assert!(!update, "nothing to update; run without UPDATE_GOLDEN");
    }
}
