//! From a Tiled map to a table of its walls, and the layers that draw it.

use std::cell::RefCell;
use std::io::{self, Cursor};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use tiled::{FillMode, LayerTile, LayerType, Map, Orientation, TileLayer, TileRenderSize};

use super::check::{CHUNK, MapCheck, TILES};
use super::sheets::{PIXELS, Sheet, SheetCache, SheetPart, multiply};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::source::read_named;
use crate::format::table::builder::{NamedEnd, Table, TableBuilder, Vocabulary};
use crate::format::text::{decode, quote};
use crate::grid::{Grid, Pos};
use crate::level::{Bitmap, IdGrid, MapLayer};
use crate::limits;
use crate::picture::{Point, Rect};

/// Bytes in a map, and in all of its tilesets.
const XML_BYTES: u64 = 128 << 20;
/// How many cells a tile may reach beyond its own.
const REACH: f32 = 32.0;
/// Parts of the names that people give to a layer of walls.
const WALL_NAMES: [&str; 6] = ["wall", "colli", "solid", "obstacle", "block", "barrier"];

/// A tile layer, with what it takes over from the groups around it.
struct FlatLayer<'a> {
    name: String,
    tiles: Option<TileLayer<'a>>,
    visible: bool,
    opacity: f32,
    offset: Point,
    tint: [u8; 4],
}

/// The columns and the rows that a map covers.
#[derive(Clone)]
struct Bounds(Range<i32>, Range<i32>);

impl Bounds {
    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (i32, i32)>> {
        self.1.clone().map(|y| self.0.clone().map(move |x| (x, y)))
    }
}

/// Loads a map whose text is given, and the tilesets that it names. Those are added to `files`.
fn load(text: &str, path: &Path, files: &mut Vec<PathBuf>) -> Result<(Map, MapCheck)> {
    let too_long = |bytes: usize| {
        limits::at_most(bytes as u64, XML_BYTES, "bytes of map and tilesets", "compress the layers")
    };
    too_long(text.len())?;
    let mut screen = MapCheck::default();
    let map = screen.copy(text)?;
    // The loader takes a function that it may call again, and that has errors of its own kind.
    let state = RefCell::new((Some(map), screen, files, text.len()));
    let failure = RefCell::new(None);
    let open = |named: &Path| {
        let (map, screen, files, bytes) = &mut *state.borrow_mut();
        let copy = map.take().map(Ok).unwrap_or_else(|| {
            files.push(named.into());
            let file = read_named(named, XML_BYTES)?;
            *bytes += file.len();
            too_long(*bytes)?;
            decode(&file)
                .and_then(|text| screen.copy(&text))
                .map_err(|error| error.about(&format!("{named:?}")))
        });
        copy.map(Cursor::new).map_err(|error| {
            failure.replace(Some(error));
            io::Error::other("unread")
        })
    };
    let loaded = tiled::Loader::with_reader(open).load_tmx_map(path);
    let map = loaded.map_err(|error| {
        let cause = error.to_string().replace(['\n', '`'], " ");
        failure.take().unwrap_or_else(|| {
            Error::parse(format!("the map cannot be read: {cause}"), "open it in Tiled, and save it again")
        })
    })?;
    Ok((map, state.into_inner().1))
}

/// The tilesets and images that a map names, as far as it can be read.
pub(crate) fn files_named_by(path: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let loaded = read_named(path, XML_BYTES).and_then(|bytes| load(&decode(&bytes)?, path, &mut files));
    for tileset in loaded.iter().flat_map(|(map, _)| map.tilesets()) {
        let own = tileset.tiles().filter_map(|(_, tile)| tile.image.clone());
        files.extend(tileset.image.clone().into_iter().chain(own).map(|image| image.source));
    }
    files
}

/// `wall_layer` names the layer whose tiles are walls. If the walls are `listed` by number, none is guessed.
pub(crate) fn read(
    text: &str,
    path: Option<&Path>,
    wall_layer: Option<&str>,
    listed: bool,
    sheets: &SheetCache,
    notes: &mut Vec<Note>,
) -> Result<Table<'static>> {
    let path = path.ok_or_else(|| {
        Error::unsupported(
            "a Tiled map that is not read from a file cannot find its tilesets",
            "give the map's path",
        )
    })?;
    let (map, screen) = load(text, path, &mut Vec::new())?;
    if map.orientation != Orientation::Orthogonal || map.tile_width.min(map.tile_height) == 0 {
        return Err(Error::unsupported(
            format!("this map is {}, with tiles of {}x{}", map.orientation, map.tile_width, map.tile_height),
            "use an orthogonal map",
        ));
    }
    if map.tile_width != map.tile_height {
        let message =
            format!("tiles of {}x{} pixels are stretched to square cells", map.tile_width, map.tile_height);
        notes.push(NoteKind::Adjusted.note(message, "use square tiles to keep their shape"));
    }
    if screen.has_pictures {
        notes.push(
            NoteKind::Ignored.note("image layers and objects are not drawn", "paint them on a tile layer"),
        );
    }
    let top = FlatLayer {
        name: String::new(),
        tiles: None,
        visible: true,
        opacity: 1.0,
        offset: Point::default(),
        tint: [255; 4],
    };
    let mut layers = Vec::new();
    flatten(&mut map.layers(), &top, &mut layers);
    let bounds = bounds(&map, &layers);
    let cells = Grid::check_size(bounds.0.len(), bounds.1.len())? as u64;
    limits::at_most(
        cells * layers.len().max(1) as u64,
        TILES,
        "tiles in all layers",
        "use a smaller map, or fewer layers",
    )?;

    let walls = if listed && wall_layer.is_none() {
        None
    } else {
        choose_walls(&layers, wall_layer, &bounds, notes)?
    };
    let mut table = numbers(&layers, walls, &bounds, &screen)?;
    for (kind, name, (x, y)) in screen.ends {
        let place = |at: f64, side: u32, first: i32| {
            usize::try_from((at / f64::from(side)).floor() as i32 as i64 - i64::from(first)).ok()
        };
        let pos = place(y, map.tile_height, bounds.1.start)
            .zip(place(x, map.tile_width, bounds.0.start))
            .map(Pos::from);
        table.named_ends.push(NamedEnd { kind, pos, source: format!("the object {}", quote(&name)) });
    }
    let mut cutter = Cutter { map: &map, cache: sheets, sheets: FxHashMap::default(), pixels: 0 };
    let drawn = layers.iter().filter(|layer| layer.visible).map(|layer| cutter.layer(layer, &bounds));
    Ok(Table { map: Some((drawn.collect::<Result<_>>()?, map.tile_width)), ..table })
}

fn flatten<'a>(
    layers: &mut dyn Iterator<Item = tiled::Layer<'a>>,
    group: &FlatLayer,
    flat: &mut Vec<FlatLayer<'a>>,
) {
    for layer in layers {
        let tint = layer.tint_color.map_or([255; 4], |it| [it.red, it.green, it.blue, it.alpha]);
        let own = FlatLayer {
            name: layer.name.clone(),
            tiles: None,
            visible: group.visible && layer.visible,
            opacity: group.opacity * if layer.opacity >= 0.0 { layer.opacity.min(1.0) } else { 0.0 },
            offset: group.offset + Point::new(layer.offset_x, layer.offset_y),
            tint: multiply(group.tint, tint),
        };
        match layer.layer_type() {
            LayerType::Tiles(tiles) => flat.push(FlatLayer { tiles: Some(tiles), ..own }),
            LayerType::Group(inner) => flatten(&mut inner.layers(), &own, flat),
            LayerType::Objects(_) | LayerType::Image(_) => {}
        }
    }
}

impl<'a> FlatLayer<'a> {
    fn tile(&self, (x, y): (i32, i32)) -> Option<LayerTile<'a>> {
        self.tiles.as_ref()?.get_tile(x, y)
    }
}

/// An infinite map reaches as far as its blocks that hold a tile, as in Tiled's own pictures.
fn bounds(map: &Map, layers: &[FlatLayer]) -> Bounds {
    let infinite = layers.iter().filter_map(|layer| match &layer.tiles {
        Some(TileLayer::Infinite(tiles)) => Some(tiles),
        _ => None,
    });
    let is_used =
        |chunk: &tiled::Chunk| (0..CHUNK * CHUNK).any(|at| chunk.get_tile(at % CHUNK, at / CHUNK).is_some());
    let used = infinite.flat_map(|tiles| tiles.chunks()).filter(|(_, chunk)| is_used(chunk));
    let blocks = used.map(|((x, y), _)| Bounds(x * CHUNK..(x + 1) * CHUNK, y * CHUNK..(y + 1) * CHUNK));
    let join = |a: Range<i32>, b: Range<i32>| a.start.min(b.start)..a.end.max(b.end);
    let all = blocks.reduce(|a, b| Bounds(join(a.0, b.0), join(a.1, b.1)));
    all.unwrap_or(Bounds(0..map.width as i32, 0..map.height as i32))
}

/// The layer that the user named, or else one whose name says that it holds walls.
fn choose_walls<'l, 'a>(
    layers: &'l [FlatLayer<'a>],
    name: Option<&str>,
    bounds: &Bounds,
    notes: &mut Vec<Note>,
) -> Result<Option<&'l FlatLayer<'a>>> {
    let names =
        || layers.iter().take(12).map(|layer| format!("{:?}", layer.name)).collect::<Vec<_>>().join(", ");
    if let Some(name) = name {
        let exact = layers.iter().find(|layer| layer.name == name);
        let found = exact.or_else(|| layers.iter().find(|layer| layer.name.eq_ignore_ascii_case(name)));
        return found.map(Some).ok_or_else(|| {
            Error::invalid(
                format!("no tile layer is named {name:?}; there are {}", names()),
                "give `layer` one of those",
            )
        });
    }
    let is_named =
        |layer: &&FlatLayer| WALL_NAMES.iter().any(|part| layer.name.to_ascii_lowercase().contains(part));
    let found = layers
        .iter()
        .filter(is_named)
        .find(|layer| bounds.rows().flatten().any(|at| layer.tile(at).is_none()));
    let message = match found {
        Some(layer) => format!("the tiles of the layer {:?} were read as walls", layer.name),
        None => format!("no layer was read as walls; the tile layers are {}", names()),
    };
    notes.push(NoteKind::Guess.note(message, "name the layer of walls with `layer`"));
    Ok(found)
}

/// The number of each cell's tile, or 0: from the layer of walls, or else the topmost that shows.
fn numbers(
    layers: &[FlatLayer],
    walls: Option<&FlatLayer>,
    bounds: &Bounds,
    screen: &MapCheck,
) -> Result<Table<'static>> {
    let (mut builder, mut ids) = (TableBuilder::new(), FxHashMap::default());
    for row in bounds.rows() {
        for at in row {
            let tile = match walls {
                Some(layer) => layer.tile(at),
                None => layers.iter().rev().filter(|layer| layer.visible).find_map(|layer| layer.tile(at)),
            };
            let first = |tile: &LayerTile| screen.first_tiles.get(tile.tileset_index()).copied().unwrap_or(1);
            let number = tile.map_or(0, |tile| first(&tile).saturating_add(tile.id()));
            let id = match ids.get(&number) {
                Some(&id) => id,
                None => *ids.entry(number).or_insert(builder.id(&number.to_string())?),
            };
            builder.push_id(id, None)?;
        }
        builder.end_row()?;
    }
    let vocabulary = if walls.is_some() { Vocabulary::Filled } else { Vocabulary::Floor };
    Ok(Table { vocabulary, ..builder.finish()? })
}

/// Cuts the tiles that a map uses from its images.
struct Cutter<'a> {
    map: &'a Map,
    cache: &'a SheetCache,
    sheets: FxHashMap<PathBuf, Arc<Sheet>>,
    pixels: u64,
}

impl Cutter<'_> {
    fn layer(&mut self, layer: &FlatLayer, bounds: &Bounds) -> Result<MapLayer> {
        let (mut grid, mut images, mut ids) = (IdGrid::default(), Vec::new(), FxHashMap::default());
        for at in bounds.rows().flatten() {
            let Some(tile) = layer.tile(at) else {
                grid.push(0)?;
                continue;
            };
            let key = (tile.tileset_index(), tile.id(), [tile.flip_d, tile.flip_h, tile.flip_v]);
            let id = *ids.entry(key).or_insert(images.len() + 1);
            if id > images.len() {
                images.push(self.image(&tile, layer.tint)?);
            }
            grid.push(id)?;
        }
        Ok(MapLayer { grid, images, offset: self.in_cells(layer.offset), opacity: layer.opacity })
    }

    fn in_cells(&self, pixels: Point) -> Point {
        Point::new(pixels.x / self.map.tile_width as f32, pixels.y / self.map.tile_height as f32)
    }

    fn spend(&mut self, pixels: u64) -> Result<()> {
        self.pixels += pixels;
        limits::at_most(self.pixels, PIXELS, "pixels in a map's images and tiles", "use smaller tilesets")
    }

    /// A tile's pixels, and where they lie from its cell. It stands on the cell's bottom left corner.
    fn image(&mut self, tile: &LayerTile, tint: [u8; 4]) -> Result<(Arc<Bitmap>, Rect)> {
        let tileset = tile.get_tileset();
        let first_frame = tile.get_tile().and_then(|data| Some(data.animation.as_ref()?.first()?.tile_id));
        let id = first_frame.unwrap_or(tile.id());
        let missing = || {
            Error::parse(
                format!("the map uses tile {id} of a tileset that has no such tile"),
                "check the tileset's image in Tiled",
            )
        };
        let own = tileset.get_tile(id);
        let image =
            tileset.image.as_ref().or(own.as_ref().and_then(|own| own.image.as_ref())).ok_or_else(missing)?;
        if !self.sheets.contains_key(&image.source) {
            let sheet = self.cache.get(&image.source)?;
            self.spend(sheet.pixels())?;
            self.sheets.insert(image.source.clone(), sheet);
        }
        let sheet = self.sheets[&image.source].clone();
        let (width, height) = sheet.image.dimensions();
        let (corner, size) = match (&tileset.image, own.as_ref().and_then(|own| own.image_rect)) {
            (Some(_), _) => {
                let step = |side: u32| u64::from(side + tileset.spacing).max(1);
                let columns = (u64::from((width + tileset.spacing).saturating_sub(tileset.margin))
                    / step(tileset.tile_width))
                .max(1);
                let place = |index: u64, side| {
                    u32::try_from(u64::from(tileset.margin) + index * step(side)).unwrap_or(u32::MAX)
                };
                let corner = (
                    place(u64::from(id) % columns, tileset.tile_width),
                    place(u64::from(id) / columns, tileset.tile_height),
                );
                (corner, (tileset.tile_width, tileset.tile_height))
            }
            // The screen gave every image a size of 1, so a part of that size is the whole.
            (None, Some(part)) if part.width > 1 || part.height > 1 => {
                ((part.x as u32, part.y as u32), (part.width as u32, part.height as u32))
            }
            (None, _) => ((0, 0), (width, height)),
        };
        if size.0.min(size.1) == 0
            || corner.0.saturating_add(size.0) > width
            || corner.1.saturating_add(size.1) > height
        {
            return Err(missing());
        }
        // A tile costs at least as much as one of 16 by 16.
        self.spend((u64::from(size.0) * u64::from(size.1)).max(256))?;
        let transparent = image.transparent_colour.map(|it| [it.red, it.green, it.blue]);
        let bitmap = sheet.tile(SheetPart {
            corner,
            size,
            flips: [tile.flip_d, tile.flip_h, tile.flip_v],
            transparent,
            tint,
        });

        let natural = self.in_cells(Point::new(bitmap.size().0 as f32, bitmap.size().1 as f32));
        let (extent, inset) = match (tileset.tile_render_size, tileset.fill_mode) {
            (TileRenderSize::Tile, _) => (natural, Point::default()),
            (TileRenderSize::Grid, FillMode::Stretch) => (Point::new(1.0, 1.0), Point::default()),
            (TileRenderSize::Grid, _) => {
                let fitted = natural * (1.0 / natural.x.max(natural.y));
                (fitted, Point::new(1.0 - fitted.x, fitted.y - 1.0) * 0.5)
            }
        };
        let foot = self.in_cells(Point::new(tileset.offset_x as f32, tileset.offset_y as f32)) + inset;
        let rect = Rect::new(foot.x, foot.y + 1.0 - extent.y, extent.x, extent.y);
        if [rect.min, rect.max].iter().any(|corner| corner.x.abs().max(corner.y.abs()) > REACH) {
            return Err(Error::too_large(
                format!("tile {id} reaches more than {REACH} cells beyond its own"),
                "use smaller tiles or offsets",
            ));
        }
        Ok((bitmap, rect))
    }
}
