//! Jobs as a program runs them: with no terminal and no disk.

use std::sync::{Arc, Mutex};

use mazeink::{Command, Declaration, DisplayParams, Job, Memory, Severity, Style};
use serde_json::{Value, json};

fn job(table: Value) -> Job {
    serde_json::from_value(table).unwrap()
}

#[test]
fn a_job_takes_its_files_from_memory_and_gives_what_the_library_draws() {
    let level = "S..#\n.#..\n...G\n";
    let files = Memory::new().with("levels/a.txt", level).with("house.toml", "style = 'dark'");
    let job =
        job(json!({ "input": "levels", "config": "house.toml", "cell": 9, "output": "out/{name}.svg" }));
    let outcome = job.run(Arc::new(files.clone()));
    assert_eq!((outcome.is_failure(), outcome.written), (false, vec!["out/a.svg".into()]));
    let still = mazeink::render(
        level.parse::<mazeink::Maze>().unwrap(),
        &DisplayParams::new(Style::Dark).cell(9),
        None,
    );
    let comparison = mazeink::compare(
        &still.unwrap().encode(mazeink::StillFormat::Svg).unwrap(),
        &files.take("out/a.svg").unwrap(),
        0,
    );
    assert!(comparison.unwrap().is_same());
}

#[test]
fn what_a_command_prints_is_the_file_named_dash() {
    let files = Memory::new();
    let outcome = job(json!({ "command": "info", "size": "3x2", "json": true })).run(Arc::new(files.clone()));
    let info: Value = serde_json::from_slice(&files.take("-").unwrap()).unwrap();
    assert_eq!((&info["width"], info["seed"].as_u64()), (&json!(5), outcome.seed));
}

#[test]
fn serde_gives_back_the_job_that_it_was_given() {
    let table = json!({ "command": "animate", "seed": 7, "wall-color": "navy", "solver": ["bfs", "astar"], "key": true, "fps": 12.5 });
    assert_eq!(serde_json::to_value(job(table.clone())).unwrap(), table);
    assert_eq!(
        job(table).command_line(),
        "mazeink animate --fps 12.5 --key --seed 7 --solver bfs,astar --wall-color navy"
    );
    for bad in [
        json!({ "sead": 1 }),
        json!({ "seed": "x" }),
        json!({ "fps": 1 }),
        json!({ "command": 3 }),
        json!({ "cell": 1, "fit": 9 }),
    ] {
        assert!(serde_json::from_value::<Job>(bad).is_err());
    }
}

#[test]
fn each_front_end_spells_the_options_of_a_message() {
    let outcome = job(json!({ "tile_size": 8, "output": "a.png" })).run(Arc::new(Memory::new()));
    let [message] = &outcome.messages[..] else { panic!("{outcome:?}") };
    assert_eq!((message.severity(), message.option().unwrap().name), (Severity::Error, "tile_size"));
    assert_eq!(message.hint(Declaration::flag), "give FILE, or drop --tile-size");
    assert_eq!(message.hint(|option| format!("{}=", option.name)), "give input=, or drop tile_size=");
}

#[test]
fn progress_is_reported_up_to_the_end() {
    let shares = Arc::new(Mutex::new(Vec::new()));
    let seen = shares.clone();
    let job = job(json!({ "command": "animate", "size": 2, "cell": 4, "output": "a.gif" }));
    assert!(
        !job.on_progress(move |share| seen.lock().unwrap().push(share))
            .run(Arc::new(Memory::new()))
            .is_failure()
    );
    assert_eq!(shares.lock().unwrap().last(), Some(&1.0));
}

#[test]
fn the_schema_has_each_option_once_with_its_help() {
    let schema = Job::schema();
    assert_eq!(schema["properties"].as_object().unwrap().len(), Declaration::all().count() + 1);
    assert_eq!(schema["properties"]["fps"]["type"], "number");
    for option in Declaration::all() {
        assert_eq!(schema["properties"][option.key()]["description"], option.help);
        for name in option.names {
            Job::new(option.commands[0]).with(option.name, *name).unwrap();
        }
    }
    assert!(Job::new(Command::Render).with("wall-color", "navy").is_ok());
}

#[test]
fn the_reference_page_is_current() {
    let page = include_str!("../docs/options.md").replace("\r\n", "\n");
    assert!(page == Job::reference(), "run: cargo run -- schema --markdown > docs/options.md");
}
