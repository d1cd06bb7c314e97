//! From Tiled's layers to the neutral map, drawn as `tmxrasterizer` draws them.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::broken;
use super::data::{self, Region};
use super::schema::{self, Layer, MapFile, Object, Template};
use super::tilesets::{self, NUMBER, Tilesets};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::map::assets::Assets;
use crate::format::map::model::{self, Map, NumberLayer};
use crate::format::text::Excerpt;
use crate::level::{Bitmap, IdGrid, MapImage, MapLayer, Placed, SheetPart, Spread, multiply};
use crate::limits;
use crate::picture::{Point, Rect};

/// How many cells a tile may reach beyond its own, and still be drawn as part of a grid.
const REACH: f32 = 8.0;
/// Images that are placed one by one.
const PLACED: u64 = 1 << 20;

/// How a layer is drawn, with what it takes over from its groups.
#[derive(Clone, Copy)]
struct Look {
    is_visible: bool,
    opacity: f32,
    /// In pixels.
    offset: Point,
    tint: [u8; 4],
}

/// A map that is being built.
struct Builder<'a, 'f> {
    map: Map,
    /// The column and the row, in Tiled, of the map's first cell.
    corner: (i64, i64),
    /// Whether columns, and rows, are drawn from the last to the first.
    backwards: (bool, bool),
    assets: &'a mut Assets<'f>,
    tilesets: Tilesets,
    templates: FxHashMap<PathBuf, Option<(Object, Tilesets)>>,
    placed: u64,
    /// The objects that are only shapes or text.
    shapes: usize,
}

pub(in crate::format::map) fn read(text: Excerpt, assets: &mut Assets, notes: &mut Vec<Note>) -> Result<Map> {
    let file: MapFile = schema::parse(text)?;
    if file.tilecount.is_some() && file.layers.is_empty() {
        return Err(Error::unsupported("this is a tileset of Tiled, and no map", "give a map that uses it"));
    } else if !["", "orthogonal"].contains(&file.orientation.as_str()) {
        return Err(Error::unsupported(format!("this map is {}", file.orientation), "use an orthogonal map"));
    }
    let (hidden, mut layers) = (&assets.reader.hidden_layers, Vec::new());
    let plain = Look { is_visible: true, opacity: 1.0, offset: Point::default(), tint: [255; 4] };
    flatten(&file.layers, plain, hidden, &mut layers);
    let names: Vec<&str> = layers.iter().map(|(layer, _)| layer.name.as_str()).collect();
    notes.extend(model::unused_names(hidden, &names));
    layers.retain(|(layer, _)| layer.kind != "group");

    let mut total = 0;
    let regions =
        layers.iter().map(|(layer, _)| data::regions(layer, &mut total)).collect::<Result<Vec<_>>>()?;
    let is_boundless = layers.iter().any(|(layer, _)| !layer.chunks.is_empty());
    let bounds = is_boundless.then(|| data::bounds(regions.iter().flatten())).flatten();
    let (corner, size) = bounds.unwrap_or(((0, 0), (file.width as usize, file.height as usize)));
    if size.0.min(size.1) == 0 {
        return Err(broken("the map has no size"));
    }
    let has_tiles = |layer: &Layer| !["objectgroup", "imagelayer"].contains(&layer.kind.as_str());
    let grids = layers.iter().filter(|(layer, _)| has_tiles(layer)).count();
    let mut builder = Builder {
        map: Map::new(size, Point::new(file.tilewidth as f32, file.tileheight as f32), grids)?,
        corner,
        backwards: (file.renderorder.starts_with("left"), file.renderorder.ends_with("up")),
        tilesets: Tilesets::new(file.tilesets, None, assets),
        assets,
        templates: FxHashMap::default(),
        placed: 0,
        shapes: 0,
    };
    for (&(layer, look), regions) in layers.iter().zip(regions) {
        match layer.kind.as_str() {
            "objectgroup" => builder.add_objects(layer, look)?,
            "imagelayer" if look.is_visible && !layer.image.is_empty() => builder.add_image(layer, look)?,
            "imagelayer" => {}
            _ => builder.add_tiles(layer, look, &regions)?,
        }
        if look.is_visible && !["", "normal"].contains(&layer.mode.as_str()) {
            let message =
                format!("the layer {:?} is drawn without its blend mode, {}", layer.name, layer.mode);
            let hint = "leave it out with `hide_layer` if it covers too much";
            notes.push(NoteKind::Ignored.note(message, hint));
        }
    }
    if builder.shapes > 0 {
        let message = format!("{} of the objects are shapes or text, which are not drawn", builder.shapes);
        notes.push(NoteKind::Ignored.note(message, "give a tile to those that should show"));
    }
    Ok(builder.map)
}

/// Lists the layers from the bottom up, with each group before its members.
fn flatten<'l>(layers: &'l [Layer], group: Look, hidden: &[String], flat: &mut Vec<(&'l Layer, Look)>) {
    for layer in layers {
        let is_shown = layer.visible != Some(false) && !model::is_hidden(hidden, &layer.name);
        let look = Look {
            is_visible: group.is_visible && is_shown,
            opacity: group.opacity * layer.opacity.unwrap_or(1.0).clamp(0.0, 1.0),
            offset: group.offset + Point::new(layer.offsetx, layer.offsety),
            tint: multiply(group.tint, tilesets::color(&layer.tintcolor).unwrap_or([255; 4])),
        };
        flat.push((layer, look));
        if layer.kind == "group" {
            flatten(&layer.layers, look, hidden, flat);
        }
    }
}

/// The largest rectangle of a bitmap's shape in the middle of another.
fn fitted(bitmap: &Bitmap, room: Rect) -> Rect {
    let natural = bitmap.size();
    let half = natural * ((room.size().x / natural.x).min(room.size().y / natural.y) / 2.0);
    Rect { min: room.centre() - half, max: room.centre() + half }
}

impl Builder<'_, '_> {
    /// Where Tiled's origin lies for a layer, in pixels from the map's first cell.
    fn origin(&self, look: Look) -> Point {
        look.offset
            - Point::new(self.corner.0 as f32 * self.map.cell.x, self.corner.1 as f32 * self.map.cell.y)
    }

    fn afford_placed(&mut self, count: usize) -> Result<()> {
        self.placed = self.placed.saturating_add(count as u64);
        let hint = "use fewer objects or large tiles";
        limits::at_most(self.placed, PLACED, "images that are placed one by one", hint)
    }

    fn add_tiles(&mut self, layer: &Layer, look: Look, regions: &[Region]) -> Result<()> {
        let (cols, rows) = self.map.size;
        let mut gids = limits::buffer(cols * rows, 0)?;
        for (col, row, gid) in regions.iter().flat_map(Region::tiles) {
            let (col, row) = (col - self.corner.0, row - self.corner.1);
            if (0..cols as i64).contains(&col) && (0..rows as i64).contains(&row) {
                gids[row as usize * cols + col as usize] = gid;
            }
        }
        let mut numbers = IdGrid::default();
        gids.iter().try_for_each(|gid| numbers.push((gid & NUMBER) as usize))?;
        self.map.grids.push(NumberLayer { name: layer.name.clone(), is_visible: look.is_visible, numbers });
        if !look.is_visible {
            return Ok(());
        }

        // An empty cell may be flipped too.
        let gids = gids.into_iter().map(|gid| if gid & NUMBER == 0 { 0 } else { gid });
        let image = |gid| self.tile_image(gid, look.tint);
        let (grid, images) = model::image_grid(gids, 1 << 16, "kinds of tile in a layer", image)?;
        // Tiles that overlap are drawn from the top left in a grid, so any other order needs a list.
        let reach = |Placed { rect, .. }: &Placed| {
            (-rect.min.x.min(rect.min.y)).max(rect.max.x.max(rect.max.y) - 1.0)
        };
        let reach = images.iter().map(reach).fold(0.0, f32::max);
        let spread = if reach > REACH || (reach > 0.0 && self.backwards != (false, false)) {
            self.afford_placed(grid.iter().filter(|&id| id > 0).count())?;
            let place = |index: usize| {
                let col = if self.backwards.0 { cols - 1 - index % cols } else { index % cols };
                let row = if self.backwards.1 { rows - 1 - index / cols } else { index / cols };
                let Placed { image, rect } = images.get(grid.get(row * cols + col).checked_sub(1)?)?;
                Some(Placed { image: image.clone(), rect: rect.moved(Point::new(col as f32, row as f32)) })
            };
            Spread::Free((0..cols * rows).filter_map(place).collect())
        } else {
            Spread::Grid { grid, images }
        };
        let offset = self.map.in_cells(look.offset);
        self.map.pictures.push(MapLayer { spread, offset, opacity: look.opacity });
        Ok(())
    }

    /// A tile's image, and where it lies from its cell. It stands on the cell's bottom left corner.
    fn tile_image(&mut self, gid: u32, tint: [u8; 4]) -> Result<Placed> {
        let bitmap = self.tilesets.bitmap(gid, tint, self.assets)?;
        let Some((bitmap, (set, _))) = bitmap.zip(self.tilesets.find(gid, self.assets)?) else {
            return Ok(Placed::in_cell(MapImage::Patch((gid & NUMBER).to_string())));
        };
        let (cell, natural) = (Rect { min: Point::default(), max: self.map.cell }, bitmap.size());
        let rect = match (set.tilerendersize.as_str(), set.fillmode.as_str()) {
            ("grid", "preserve-aspect-fit") => fitted(&bitmap, cell),
            ("grid", _) => cell,
            _ => Rect::new(0.0, cell.max.y - natural.y, natural.x, natural.y),
        };
        let offset = Point::new(set.tileoffset.x, set.tileoffset.y);
        Ok(self.map.place(MapImage::Bitmap(bitmap), rect.moved(offset)))
    }

    fn add_image(&mut self, layer: &Layer, look: Look) -> Result<()> {
        let path = self.assets.locate(None, &layer.image);
        let Some(size) = self.assets.sheet(&path)?.map(|sheet| sheet.size()) else { return Ok(()) };
        let transparent = tilesets::transparent(&layer.transparentcolor);
        let part = SheetPart { transparent, tint: look.tint, ..SheetPart::new((0, 0), size) };
        let Some(bitmap) = self.assets.cut(&path, part)? else { return Ok(()) };
        let (first, side) = (self.map.in_cells(self.origin(look)), self.map.in_cells(bitmap.size()));
        // The first place and the number of copies, along one axis.
        let copies = |repeats: bool, first: f32, side: f32, cells: usize| {
            let start = if repeats { first.rem_euclid(side) - side } else { first };
            (start, if repeats { ((cells as f32 - start) / side).ceil() as usize } else { 1 })
        };
        let (left, across) = copies(layer.repeatx, first.x, side.x, self.map.size.0);
        let (top, down) = copies(layer.repeaty, first.y, side.y, self.map.size.1);
        self.afford_placed(across.saturating_mul(down))?;
        let place = |index: usize| {
            let (x, y) = (left + (index % across) as f32 * side.x, top + (index / across) as f32 * side.y);
            Placed { image: MapImage::Bitmap(bitmap.clone()), rect: Rect::new(x, y, side.x, side.y) }
        };
        self.map.add_images((0..across * down).map(place).collect(), look.opacity);
        Ok(())
    }

    fn add_objects(&mut self, layer: &Layer, look: Look) -> Result<()> {
        self.afford_placed(layer.objects.len())?;
        let mut placed = Vec::new();
        for object in &layer.objects {
            placed.extend(self.add_object(object, look)?.map(|image| (object.y, image)));
        }
        if layer.draworder != "index" {
            placed.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        self.map.add_images(placed.into_iter().map(|(_, image)| image).collect(), look.opacity);
        Ok(())
    }

    /// Takes an object for an end if it is one, and gives its image if it shows one.
    fn add_object(&mut self, own: &Object, look: Look) -> Result<Option<Placed>> {
        let at = self.origin(look) + Point::new(own.x, own.y);
        let path = (!own.template.is_empty()).then(|| self.assets.locate(None, &own.template));
        if let Some(path) = path.as_ref().filter(|path| !self.templates.contains_key(*path)) {
            let template =
                self.assets.document(path, "its objects are not drawn", schema::parse::<Template>)?;
            let with_tilesets = |file: Template| {
                (file.object, Tilesets::new(file.tileset.into_iter().collect(), Some(path), self.assets))
            };
            self.templates.insert(path.clone(), template.map(with_tilesets));
        }
        let (object, tilesets) = match path.and_then(|path| self.templates.get_mut(&path)?.as_mut()) {
            Some((base, tilesets)) if own.gid.is_none() => (own.over(base), tilesets),
            Some((base, _)) => (own.over(base), &mut self.tilesets),
            None => (own.clone(), &mut self.tilesets),
        };
        let is_visible = look.is_visible && object.visible != Some(false);
        let gid = object.gid.filter(|gid| gid & NUMBER != 0);
        let (mut found, mut bitmap) = (None, None);
        if let Some(gid) = gid {
            found = tilesets.find(gid, self.assets)?;
            if is_visible {
                let alpha = (object.opacity.unwrap_or(1.0) * 255.0).round() as u8;
                bitmap = tilesets.bitmap(gid, multiply(look.tint, [255, 255, 255, alpha]), self.assets)?;
            }
        }

        let natural = bitmap.as_deref().map(Bitmap::size).or(gid.map(|_| self.map.cell)).unwrap_or_default();
        let side = |given: Option<f32>, natural: f32| given.filter(|&side| side > 0.0).unwrap_or(natural);
        let size = Point::new(side(object.width, natural.x), side(object.height, natural.y));
        let usual_anchor = Point::new(0.0, if gid.is_some() { 1.0 } else { 0.0 });
        let anchor = found.as_ref().map_or(usual_anchor, |(set, _)| set.anchor());
        let mut rect = Rect::new(-anchor.x * size.x, -anchor.y * size.y, size.x, size.y);
        let degrees = object.rotation.unwrap_or(0.0);
        let tile = found.as_ref().and_then(|(set, id)| set.tile(*id));
        let classes = tile.into_iter().flat_map(|tile| [&tile.kind, &tile.class]);
        let names = [&object.name, &object.kind, &object.class].into_iter().chain(classes);
        let middle = at + turned(rect.centre(), degrees);
        let is_end = self.map.add_end(names.map(String::as_str), middle, is_visible && gid.is_some());

        self.shapes += usize::from(is_visible && gid.is_none() && !is_end);
        let Some(gid) = gid.filter(|_| is_visible) else { return Ok(None) };
        let image = match bitmap.zip(found) {
            Some((bitmap, (set, _))) => {
                rect = if set.fillmode == "preserve-aspect-fit" { fitted(&bitmap, rect) } else { rect };
                let offset = &set.tileoffset;
                rect = rect.moved(Point::new(offset.x * size.x / natural.x, offset.y * size.y / natural.y));
                MapImage::Bitmap(self.turned_bitmap(bitmap, rect, degrees)?)
            }
            None => MapImage::Token((gid & NUMBER).to_string(), None),
        };
        Ok(Some(self.map.place(image, turned_bounds(rect, degrees).moved(at))))
    }

    /// A bitmap that fills `rect`, once that is turned about the origin.
    fn turned_bitmap(&mut self, bitmap: Arc<Bitmap>, rect: Rect, degrees: f32) -> Result<Arc<Bitmap>> {
        if degrees % 360.0 == 0.0 {
            return Ok(bitmap);
        }
        let covered = turned_bounds(rect, degrees);
        let size = covered.size();
        let [width, height] = [size.x, size.y].map(|side| side.round().max(1.0) as u32);
        self.assets.spend(u64::from(width) * u64::from(height))?;
        let source = |share: Point| {
            let shown = covered.min + Point::new(share.x * size.x, share.y * size.y);
            let from = turned(shown, -degrees) - rect.min;
            Point::new(from.x / rect.size().x, from.y / rect.size().y)
        };
        Ok(Arc::new(bitmap.warped((width, height), source)))
    }
}

/// The upright rectangle around one that is turned about the origin.
fn turned_bounds(Rect { min, max }: Rect, degrees: f32) -> Rect {
    let corners = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)];
    let [first, others @ ..] = corners.map(|corner| Rect::around(turned(corner, degrees), 0.0));
    others.into_iter().fold(first, Rect::union)
}

/// A point turned clockwise about the origin.
fn turned(point: Point, degrees: f32) -> Point {
    let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
    let (x, y) = (f64::from(point.x), f64::from(point.y));
    // Rounding keeps a quarter turn exact.
    let exact = |value: f64| ((value * 4096.0).round() / 4096.0) as f32;
    Point::new(exact(x * cos - y * sin), exact(x * sin + y * cos))
}
