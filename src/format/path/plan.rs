//! The plans of multi-agent solvers: a line for each step, with an `x,y` pair for each agent.

use super::paths::Paths;
use crate::error::Result;
use crate::format::records::brackets::{no_pair, unclosed};
use crate::format::records::{Locator, data_lines, waypoint};
use crate::format::text::{Excerpt, FileLine, quote};
use crate::maze::{Axes, Waypoint};

/// The step and the pairs of a line such as `3:(0,5),(0,4),`.
fn plan_line<'a>(line: &FileLine<'a>) -> Option<(usize, &'a str)> {
    let (step, pairs) = line.text.split_once(':')?;
    pairs.trim_start().starts_with('(').then_some((step.trim().parse().ok()?, pairs))
}

/// Whether the text is a multi-agent plan, and not a numbered list of one agent's places.
pub(super) fn is_plan(excerpt: Excerpt) -> bool {
    let first = excerpt.filled().find_map(|line| plan_line(&line));
    first.is_some_and(|(_, pairs)| pairs.trim_end().ends_with(',') || pairs.matches('(').count() > 1)
}

/// Reads the steps, below the settings that planners write. Agents are numbered from 0.
pub(super) fn read(excerpt: Excerpt, paths: &mut Paths) -> Result<()> {
    let (mut locator, mut previous) = (Locator::new(excerpt), None);
    let hint = "write a line such as 3:(x,y),(x,y), for each step";
    for line in data_lines(excerpt).skip_while(|line| plan_line(line).is_none()) {
        let refuse = |message: String| line.fault(line.indent(), message, hint);
        let (step, pairs) =
            plan_line(&line).ok_or_else(|| refuse(format!("{} is not a step", quote(line.text.trim()))))?;
        let mut agents = 0;
        for text in own_places(pairs) {
            let position = locator.find(text);
            let place = place(text).map_err(|error| position.locate(error))?;
            paths.push(agents, place, Axes::Named, position)?;
            paths.agents[agents].label.get_or_insert_with(|| agents.to_string().into());
            agents += 1;
        }
        let Some((last_step, before)) = previous.replace((step, agents)) else { continue };
        if agents != before {
            return Err(refuse(format!("this step has {agents} agents, but the one before has {before}")));
        } else if step.checked_sub(1) != Some(last_step) {
            return Err(refuse(format!("step {step} comes after step {last_step}")));
        }
    }
    Ok(())
}

/// The brackets of each agent's own place. One after an arrow is only where it is bound for.
fn own_places(pairs: &str) -> impl Iterator<Item = &str> {
    let openings = pairs.match_indices('(').filter(|&(index, _)| !pairs[..index].trim_end().ends_with("->"));
    openings.map(|(index, _)| &pairs[index..])
}

/// The place in the brackets that a text begins with. A word after it tells which way the agent faces.
fn place(text: &str) -> Result<Waypoint> {
    let (inside, _) = text[1..].split_once(')').ok_or_else(unclosed)?;
    let mut parts = inside.split([',', ' ']).filter(|part| !part.is_empty());
    let is_facing = |word: &str| word.starts_with(char::is_alphabetic);
    match (parts.next(), parts.next(), parts.next().is_none_or(is_facing), parts.next()) {
        (Some(x), Some(y), true, None) => waypoint(y, x),
        _ => Err(no_pair()),
    }
}
