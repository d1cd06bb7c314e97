//! Several pictures side by side: other scenes, other solvers or other times.

use std::fmt;

use super::scene::Scene;
use crate::error::{Error, Result};
use crate::limits;
use crate::solve::Solver;
use crate::story::Timeline;

/// The most panels in one picture.
const PANELS: usize = 64;

/// An instant of an animation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Timestamp {
    /// So many seconds after its start.
    Seconds(f64),
    /// So many ticks after its start. A tick is one expansion, one step of a wave or of a table of
    /// values, or one step of carving.
    Step(u64),
    /// Its last frame, however long it is.
    End,
}

/// As a panel's label says it.
impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seconds(seconds) => write!(f, "{seconds} s"),
            Self::Step(step) => write!(f, "step {step}"),
            Self::End => f.write_str("end"),
        }
    }
}

/// What a scene's panels differ in. There is a panel for each scene, with each solver, at each time.
#[derive(Clone, Debug, Default)]
pub(super) struct Panels {
    pub scenes: Vec<(String, Scene)>,
    solvers: Vec<Solver>,
    times: Vec<Timestamp>,
    columns: Option<usize>,
}

/// The panels of a scene, ready to be arranged.
pub(crate) struct Split {
    /// Each plain scene, with its name if it has one.
    pub scenes: Vec<(String, Scene)>,
    /// The times at which each of them shows. It is empty if they all show at the picture's time.
    pub times: Vec<Timestamp>,
    /// The columns that were asked for, or those that make a table of panels that differ in two ways.
    pub columns: Option<usize>,
}

/// One panel with its search, waiting for a size.
pub(crate) struct PanelPlan {
    pub name: String,
    pub scene: Scene,
    pub timeline: Option<Timeline>,
    /// The one instant that it shows, if it is a frame of a filmstrip.
    pub timestamp: Option<Timestamp>,
}

impl Scene {
    /// Scenes side by side, each under its name. They share one clock, and their labels and key.
    ///
    /// ```
    /// use mazeink::{Algorithm, DisplayParams, Gesture, Recipe, Scene, Style};
    ///
    /// let carved = |algorithm| Recipe::new(3).size(6, 5).algorithm(algorithm).carve(true).build();
    /// let scene = Scene::panels([("Prim", carved(Algorithm::Prim)?), ("Wilson", carved(Algorithm::Wilson)?)])?;
    /// let animation = mazeink::animate(scene, &DisplayParams::new(Style::Day).gesture(Gesture::Carve))?;
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are none, or more than 64, or one of them is a filmstrip.
    pub fn panels<S: Into<Self>>(panels: impl IntoIterator<Item = (impl Into<String>, S)>) -> Result<Self> {
        let mut scenes = Vec::new();
        for (name, scene) in panels {
            let (name, split): (String, _) = (name.into(), scene.into().split()?);
            if !split.times.is_empty() {
                return Err(Error::unsupported(
                    "a panel cannot be a filmstrip",
                    "make a filmstrip of all the panels",
                ));
            }
            scenes.extend(split.scenes.into_iter().map(|(own, scene)| (joined(&name, &own), scene)));
            check_panels(scenes.len())?;
        }
        let (_, first) =
            scenes.first().ok_or_else(|| Error::invalid("there are no panels", "give at least one"))?;
        let mut whole = Self { layers: Vec::new(), ..first.clone() };
        whole.panels.scenes = scenes;
        Ok(whole)
    }

    /// Shows the maze once for each solver, in labelled panels that share one clock. A tick is
    /// one expansion, so the solver that expands least ends first.
    ///
    /// ```
    /// use mazeink::{DisplayParams, Recipe, Scene, Solver, Style};
    ///
    /// let scene = Scene::from(Recipe::new(3).size(6, 5).build()?).race([Solver::Bfs, Solver::Astar]);
    /// let animation = mazeink::animate(scene, &DisplayParams::new(Style::Day).counter(true))?;
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    pub fn race(mut self, solvers: impl IntoIterator<Item = Solver>) -> Self {
        self.panels.solvers = solvers.into_iter().take(PANELS + 1).collect();
        self
    }

    /// Has [`render`](crate::render) show the animation at each of these times, in labelled panels.
    /// One time gives just that frame.
    ///
    /// ```
    /// use mazeink::{DisplayParams, Recipe, Scene, Style, Timestamp};
    ///
    /// let times = [Timestamp::Step(5), Timestamp::Step(20), Timestamp::End];
    /// let scene = Scene::from(Recipe::new(3).size(6, 5).build()?).filmstrip(times);
    /// let png = mazeink::render(scene, &DisplayParams::new(Style::Day), None)?.to_png()?;
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    pub fn filmstrip(mut self, times: impl IntoIterator<Item = Timestamp>) -> Self {
        self.panels.times = times.into_iter().take(PANELS + 1).collect();
        self
    }

    /// How many panels stand in a row. Unless told, it is the number that shows them largest.
    pub fn columns(mut self, columns: usize) -> Self {
        self.panels.columns = Some(columns);
        self
    }

    pub(crate) fn times(&self) -> &[Timestamp] {
        &self.panels.times
    }

    /// The scene of each panel. There is at least one.
    pub(crate) fn split(&self) -> Result<Split> {
        let Panels { scenes, solvers, times, columns } = &self.panels;
        let counts = [scenes.len(), solvers.len(), times.len()].map(|count| count.max(1));
        check_panels(counts.iter().product())?;
        if *columns == Some(0) {
            return Err(Error::invalid("columns cannot be 0", "give `columns` 1 or more"));
        }
        let mut plain = scenes.clone();
        for (_, scene) in &mut plain {
            scene.layers.extend(self.layers.iter().cloned());
        }
        if plain.is_empty() {
            plain.push((String::new(), Self { panels: Panels::default(), ..self.clone() }));
        }
        let mut scenes = Vec::new();
        for (name, scene) in plain {
            for &solver in solvers {
                let maze = scene.maze.clone().with_solver(solver)?;
                scenes.push((joined(&name, solver.title()), Self { maze, ..scene.clone() }));
            }
            scenes.extend(solvers.is_empty().then_some((name, scene)));
        }
        let ways: Vec<usize> = counts.into_iter().filter(|&count| count > 1).collect();
        let table = ways.last().copied().filter(|_| ways.len() > 1);
        Ok(Split { scenes, times: times.clone(), columns: columns.or(table) })
    }
}

/// Refuses too many panels.
pub(crate) fn check_panels(panels: usize) -> Result<()> {
    limits::at_most(panels as u64, PANELS as u64, "panels", "show fewer side by side")
}

/// Two parts of a panel's name, of which either may be empty.
pub(crate) fn joined(first: &str, second: &str) -> String {
    let between = if first.is_empty() || second.is_empty() { "" } else { ", " };
    [first, between, second].concat()
}
