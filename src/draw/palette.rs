//! The colours that a trace is drawn in.

use crate::picture::Color;

/// Steps in the ramp of expanded nodes: smooth to the eye, and few enough for a GIF's palette.
pub(super) const RAMP_STEPS: u32 = 32;

/// The colours of a search, apart from the route, which has the accent.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    /// From the first node expanded to the last. It runs steadily in lightness, so that the order
    /// shows in grey too.
    pub ramp: [Color; 4],
    /// What a node has just after it is expanded, before it cools to its place on the ramp.
    pub glow: Color,
    pub frontier: Color,
    /// The ring around each node of the frontier, which sets it off from any colour of the ramp.
    pub frontier_ring: Color,
    /// The outline of routes and agents.
    pub outline: Color,
    /// The users' own agents, in turn. None is red, which is kept for faults.
    pub agents: [Color; 6],
    /// Illegal moves and collisions.
    pub fault: Color,
    /// A wall that appears while an agent is on its way.
    pub new_wall: Color,
}

const fn hexes<const N: usize>(rgb: [u32; N]) -> [Color; N] {
    let mut colors = [Color::BLACK; N];
    let mut index = 0;
    while index < N {
        colors[index] = Color::hex(rgb[index]);
        index += 1;
    }
    colors
}

pub(super) const DAY: Palette = Palette {
    ramp: hexes([0xb2f0e2, 0x7fd3f5, 0x97a8fb, 0xc684f0]),
    glow: Color::hex(0xff86b4),
    frontier: Color::hex(0xffb300),
    frontier_ring: Color::hex(0x7a4a00),
    outline: Color::WHITE,
    agents: hexes([0x0b62d6, 0xe69500, 0x009e73, 0x5b21b6, 0x3fb4e8, 0xcc79a7]),
    fault: Color::hex(0xe01b1b),
    new_wall: Color::hex(0xd9541e),
};

pub(super) const NIGHT: Palette = Palette {
    ramp: hexes([0x17306f, 0x3a34a4, 0x7432b4, 0x9c2d88]),
    glow: Color::hex(0xff8f66),
    frontier: Color::hex(0xffd866),
    frontier_ring: Color::hex(0x0d1117),
    outline: Color::hex(0x0d1117),
    agents: hexes([0x58a6ff, 0xffc247, 0x2fd6a3, 0xe3d0ff, 0xb6ecff, 0xf08cc4]),
    fault: Color::hex(0xff4040),
    new_wall: Color::hex(0xf0783c),
};
