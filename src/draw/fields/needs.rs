//! What a scene's fields ask of the rest of its picture.

use crate::draw::params::{DisplayParams, Needs};
use crate::draw::scene::Scene;
use crate::draw::style::{Markers, Walls};
use crate::maze::Border;

/// A board with a field is about this many pixels long, unless its labels need larger cells.
const USUAL_SIDE: u32 = 560;
const LARGEST_CELL: u32 = 72;

impl Scene {
    /// Whether it has tables of the user's, and nothing asks for a search beside them.
    pub(in crate::draw) fn shows_only_tables(&self, params: &DisplayParams) -> bool {
        let writes_search = params.numbers && self.tables.values.is_none() || !params.show.is_empty();
        let has_search =
            writes_search || params.arrows || params.solution || params.heatmap || self.maze.names_search();
        !self.tables.is_empty() && !has_search
    }

    /// Adds what the fields need. `given` is what the user gave, before a level's look was added.
    pub(in crate::draw) fn add_needs(&self, given: &DisplayParams, params: &mut DisplayParams) {
        let (maze, tables, preset) = (&self.maze, &self.tables, params.style.preset());
        let explains = params.arrows || !params.show.is_empty() || !tables.is_empty();
        let (has_text, has_arrows) =
            (params.numbers || !params.show.is_empty(), params.arrows || tables.policy.is_some());
        let is_board = maze.grid().is_some() && !maze.generated;
        // Lines would spoil a game's own artwork.
        let has_art = maze.tiles.as_ref().is_some_and(|tiles| {
            tiles.layers.is_some()
                || tiles.theme.background.is_some()
                || tiles.types.iter().any(|tile| tile.look.ground.is_some())
        });
        let least_cell = match (tables.numbers_named(params), has_text, has_arrows) {
            (2.., ..) => 60,
            (_, true, true) => 52,
            (_, true, false) => 40,
            (_, false, true) => 24,
            (_, false, false) => 2,
        };
        let ruled = is_board && (explains || preset.colorful && !has_art);
        let longer_side = maze.width().max(maze.height());
        let cell = match maze.rooms() {
            None => (USUAL_SIDE / longer_side as u32).clamp(least_cell, LARGEST_CELL),
            // A room is two cells wide, and a ring is on both sides of the centre.
            Some(rooms) => {
                let side = if rooms.tiling().has_rings() { 2 * maze.height() } else { longer_side };
                (USUAL_SIDE / 2 / side as u32).clamp(least_cell * 2 / 3, LARGEST_CELL * 2 / 3)
            }
        };
        let panels = &self.panels.scenes;
        let has_values =
            tables.values.is_some() || panels.iter().any(|(_, panel)| panel.tables.values.is_some());
        params.needs = Needs {
            explains,
            only_tables: self.shows_only_tables(params),
            inscribed: has_text || has_arrows,
            badges: has_text || !tables.is_empty(),
            color_bar: has_values || params.heatmap && params.key,
            ruled,
            cell: if explains { Some(cell) } else { (ruled && has_text).then_some(least_cell) },
        };
        // A level turns grid lines off, but a ruled board gets them back.
        if ruled {
            params.grid_lines = given.grid_lines;
        }
        if explains && is_board {
            params.border = params.border.or(Some(Border::None));
            params.walls = params.walls.or(params.line_skin().is_none().then_some(Walls::Fat));
        }
        // Only pins can stand aside.
        if explains && params.markers.is_none() && params.chosen_markers() == preset.markers {
            params.markers = Some(Markers::Pins);
        }
    }
}
