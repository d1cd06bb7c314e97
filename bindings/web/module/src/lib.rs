//! mazeink's `Job` for JavaScript. Jobs and their outcomes cross as JSON, and files as bytes.

use std::sync::Arc;

use mazeink::{Declaration, Job, Memory, Message};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker defines this. It gets the share of the running job that is done, from 0 to 1.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

/// The properties of the JSON schema as a list, in the order of help. Each also has its `key`, and in
/// `x-excludes` the keys that cannot be set together with it.
#[wasm_bindgen]
pub fn options() -> String {
    let mut schema = Job::schema();
    let describe = |option: &Declaration| {
        let mut property = schema["properties"][option.key()].take();
        let excluded = Declaration::all().filter(|other| option.excludes(other));
        property["x-excludes"] = excluded.map(Declaration::key).collect();
        property["key"] = option.key().into();
        property
    };
    Declaration::all().map(describe).collect::<Value>().to_string()
}

/// The files that a job reads and writes.
#[wasm_bindgen]
#[derive(Default)]
pub struct Folder {
    files: Memory,
}

#[wasm_bindgen]
impl Folder {
    /// An empty folder.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file.
    pub fn put(&mut self, name: &str, content: Vec<u8>) {
        self.files = self.files.clone().with(name, content);
    }

    /// Takes a file out.
    pub fn take(&self, name: &str) -> Option<Vec<u8>> {
        self.files.take(name)
    }

    /// Runs a job, and returns its `messages` and the names of the files that it has `written`.
    pub fn run(&self, job: &str) -> Result<String, String> {
        let (messages, written) = match parse(job)? {
            Ok(job) => {
                let outcome = job.on_progress(report_progress).run(Arc::new(self.files.clone()));
                (outcome.messages, outcome.written)
            }
            Err(error) => (vec![error.into()], Vec::new()),
        };
        let messages: Vec<_> = messages.iter().map(to_json).collect();
        Ok(json!({ "messages": messages, "written": written }).to_string())
    }
}

/// The shell line that does the same as a job, unless the job is not valid.
#[wasm_bindgen(js_name = commandLine)]
pub fn command_line(job: &str) -> Result<Option<String>, String> {
    Ok(parse(job)?.ok().map(|job| job.command_line()))
}

/// The outer error is the page's fault, and the inner one the user's.
fn parse(job: &str) -> Result<mazeink::Result<Job>, String> {
    let table: serde_json::Map<String, Value> =
        serde_json::from_str(job).map_err(|error| error.to_string())?;
    Ok(Job::try_from(table))
}

/// Options stay in backticks, by their keys, for the page to replace with its labels.
fn to_json(message: &Message) -> Value {
    let spell = |option: &Declaration| format!("`{}`", option.key());
    json!({
        "severity": message.severity().to_string(),
        "text": message.text(spell),
        "hint": message.hint(spell),
        "option": message.option().map(Declaration::key),
    })
}
