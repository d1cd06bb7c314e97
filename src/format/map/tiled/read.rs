//! From Tiled's layers to the neutral map, drawn as `tmxrasterizer` draws them.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::data::{self, Patch};
use super::schema::{self, Layer, MapFile, Object, Template};
use super::tilesets::{self, NUMBER, Tilesets};
use crate::error::{Error, Note, NoteKind, Result};
use crate::format::map::assets::{Assets, malformed};
use crate::format::map::model::{self, Map, NumberLayer, PLACED};
use crate::format::text::Excerpt;
use crate::level::{Bitmap, IdGrid, MapImage, MapLayer, Placed, SheetPart, Spread, multiply};
use crate::limits;
use crate::picture::{Point, Rect};

/// How many cells a tile may reach beyond its own, and still be drawn as part of a grid.
const REACH: f32 = 8.0;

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

pub(in crate::format::map) fn read(
    text: Excerpt,
    assets: &mut Assets,
    hidden: &[String],
    notes: &mut Vec<Note>,
) -> Result<Map> {
    let file: MapFile = schema::parse(text)?;
    if file.tilecount.is_some() && file.layers.is_empty() {
        return Err(Error::unsupported("this is a tileset of Tiled, and no map", "give a map that uses it"));
    } else if !["", "orthogonal"].contains(&file.orientation.as_str()) {
        return Err(Error::unsupported(format!("this map is {}", file.orientation), "use an orthogonal map"));
    }
    let (mut layers, mut names) = (Vec::new(), Vec::new());
    let plain = Look { is_visible: true, opacity: 1.0, offset: Point::default(), tint: [255; 4] };
    flatten(&file.layers, plain, hidden, &mut layers, &mut names);
    notes.extend(model::unused_names(hidden, &names));

    let mut total = 0;
    let patches =
        layers.iter().map(|(layer, _)| data::patches(layer, &mut total)).collect::<Result<Vec<_>>>()?;
    let is_boundless = layers.iter().any(|(layer, _)| !layer.chunks.is_empty());
    let bounds = is_boundless.then(|| data::bounds(patches.iter().flatten())).flatten();
    let (corner, size) = bounds.unwrap_or(((0, 0), (file.width as usize, file.height as usize)));
    if size.0.min(size.1) == 0 {
        return Err(malformed("Tiled", "the map has no size"));
    }
    let grids = layers
        .iter()
        .filter(|(layer, _)| !["objectgroup", "imagelayer"].contains(&layer.kind.as_str()))
        .count();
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
    for (&(layer, look), patches) in layers.iter().zip(patches) {
        match layer.kind.as_str() {
            "objectgroup" => builder.add_objects(layer, look)?,
            "imagelayer" if look.is_visible && !layer.image.is_empty() => builder.add_image(layer, look)?,
            "imagelayer" => {}
            _ => builder.add_tiles(layer, look, &patches)?,
        }
        if look.is_visible && !["", "normal"].contains(&layer.mode.as_str()) {
            let message =
                format!("the layer {:?} is drawn without its blend mode, {}", layer.name, layer.mode);
            notes.push(
                NoteKind::Ignored.note(message, "leave it out with `hide_layer` if it covers too much"),
            );
        }
    }
    if builder.shapes > 0 {
        let message = format!("{} of the objects are shapes or text, which are not drawn", builder.shapes);
        notes.push(NoteKind::Ignored.note(message, "give a tile to those that should show"));
    }
    notes.append(&mut builder.assets.warnings);
    Ok(builder.map)
}

/// Lists the layers that are no groups, from the bottom up, and the names of all.
fn flatten<'l>(
    layers: &'l [Layer],
    group: Look,
    hidden: &[String],
    flat: &mut Vec<(&'l Layer, Look)>,
    names: &mut Vec<&'l str>,
) {
    for layer in layers {
        names.push(&layer.name);
        let look = Look {
            is_visible: group.is_visible
                && layer.visible != Some(false)
                && !model::is_hidden(hidden, &layer.name),
            opacity: group.opacity * layer.opacity.unwrap_or(1.0).clamp(0.0, 1.0),
            offset: group.offset + Point::new(layer.offsetx, layer.offsety),
            tint: multiply(group.tint, tilesets::color(&layer.tintcolor).unwrap_or([255; 4])),
        };
        if layer.kind == "group" {
            flatten(&layer.layers, look, hidden, flat, names);
        } else {
            flat.push((layer, look));
        }
    }
}

fn size_of(bitmap: &Bitmap) -> Point {
    Point::new(bitmap.size().0 as f32, bitmap.size().1 as f32)
}

/// The largest rectangle of a bitmap's shape in the middle of another.
fn fitted(bitmap: &Bitmap, room: Rect) -> Rect {
    let natural = size_of(bitmap);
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
        limits::at_most(
            self.placed,
            PLACED,
            "images that are placed one by one",
            "use fewer objects or large tiles",
        )
    }

    fn add_tiles(&mut self, layer: &Layer, look: Look, patches: &[Patch]) -> Result<()> {
        let (cols, rows) = self.map.size;
        let mut gids = limits::buffer(cols * rows, 0)?;
        for (col, row, gid) in patches.iter().flat_map(Patch::tiles) {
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

        let (mut grid, mut images, mut ids) = (IdGrid::default(), Vec::new(), FxHashMap::default());
        for &gid in &gids {
            let id = if gid & NUMBER == 0 { 0 } else { *ids.entry(gid).or_insert(images.len() + 1) };
            if id > images.len() {
                limits::at_most(id as u64, 1 << 16, "kinds of tile in a layer", "use fewer")?;
                images.push(self.tile_image(gid, look.tint)?);
            }
            grid.push(id)?;
        }
        // Tiles that overlap are drawn from the top left in a grid, so any other order needs a list.
        let reach = |placed: &Placed| {
            (-placed.rect.min.x.min(placed.rect.min.y)).max(placed.rect.max.x.max(placed.rect.max.y) - 1.0)
        };
        let reach = images.iter().map(reach).fold(0.0, f32::max);
        let spread = if reach > REACH || (reach > 0.0 && self.backwards != (false, false)) {
            self.afford_placed(grid.iter().filter(|&id| id > 0).count())?;
            let turn = |index: usize, count: usize, is_backwards: bool| {
                if is_backwards { count - 1 - index } else { index }
            };
            let cells = (0..cols * rows).map(|index| {
                (turn(index % cols, cols, self.backwards.0), turn(index / cols, rows, self.backwards.1))
            });
            let place = |(col, row): (usize, usize)| {
                let tile = images.get(grid.get(row * cols + col).checked_sub(1)?)?;
                Some(Placed {
                    image: tile.image.clone(),
                    rect: tile.rect.moved(Point::new(col as f32, row as f32)),
                })
            };
            Spread::Free(cells.filter_map(place).collect())
        } else {
            Spread::Grid { grid, images }
        };
        self.map.pictures.push(MapLayer {
            spread,
            offset: self.map.in_cells(look.offset),
            opacity: look.opacity,
        });
        Ok(())
    }

    /// A tile's image, and where it lies from its cell. It stands on the cell's bottom left corner.
    fn tile_image(&mut self, gid: u32, tint: [u8; 4]) -> Result<Placed> {
        let bitmap = self.tilesets.bitmap(gid, tint, self.assets)?;
        let Some((bitmap, (loaded, _))) = bitmap.zip(self.tilesets.find(gid, self.assets)?) else {
            return Ok(Placed {
                image: MapImage::Patch((gid & NUMBER).to_string()),
                rect: Rect::new(0.0, 0.0, 1.0, 1.0),
            });
        };
        let (set, cell, natural) =
            (&loaded.set, Rect { min: Point::default(), max: self.map.cell }, size_of(&bitmap));
        let rect = match (set.tilerendersize.as_str(), set.fillmode.as_str()) {
            ("grid", "preserve-aspect-fit") => fitted(&bitmap, cell),
            ("grid", _) => cell,
            _ => Rect::new(0.0, cell.max.y - natural.y, natural.x, natural.y),
        };
        let rect = self.map.rect_in_cells(rect.moved(Point::new(set.tileoffset.x, set.tileoffset.y)));
        Ok(Placed { image: MapImage::Bitmap(bitmap), rect })
    }

    fn add_image(&mut self, layer: &Layer, look: Look) -> Result<()> {
        let path = self.assets.locate(None, &layer.image);
        let Some(size) = self.assets.sheet(&path)?.map(|sheet| sheet.size()) else { return Ok(()) };
        let part = SheetPart {
            transparent: tilesets::transparent(&layer.transparentcolor),
            tint: look.tint,
            ..SheetPart::new((0, 0), size)
        };
        let Some(bitmap) = self.assets.cut(&path, part)? else { return Ok(()) };
        let (first, side) = (self.map.in_cells(self.origin(look)), self.map.in_cells(size_of(&bitmap)));
        // The first place and the number of copies, along one axis.
        let copies = |repeats: bool, first: f32, side: f32, cells: usize| {
            let start = if repeats { first.rem_euclid(side) - side } else { first };
            (start, if repeats { ((cells as f32 - start) / side).ceil() as usize } else { 1 })
        };
        let (left, across) = copies(layer.repeatx, first.x, side.x, self.map.size.0);
        let (top, down) = copies(layer.repeaty, first.y, side.y, self.map.size.1);
        self.afford_placed(across.saturating_mul(down))?;
        let place = |index: usize| Placed {
            image: MapImage::Bitmap(bitmap.clone()),
            rect: Rect::new(
                left + (index % across) as f32 * side.x,
                top + (index / across) as f32 * side.y,
                side.x,
                side.y,
            ),
        };
        self.map.pictures.push(MapLayer::free((0..across * down).map(place).collect(), look.opacity));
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
        if !placed.is_empty() {
            self.map
                .pictures
                .push(MapLayer::free(placed.into_iter().map(|(_, image)| image).collect(), look.opacity));
        }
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
        let found = gid.map(|gid| tilesets.find(gid, self.assets)).transpose()?.flatten();
        let tint =
            multiply(look.tint, [255, 255, 255, (object.opacity.unwrap_or(1.0) * 255.0).round() as u8]);
        let bitmap = gid
            .filter(|_| is_visible)
            .map(|gid| tilesets.bitmap(gid, tint, self.assets))
            .transpose()?
            .flatten();

        let natural = bitmap.as_deref().map(size_of).or(gid.map(|_| self.map.cell)).unwrap_or_default();
        let side = |given: Option<f32>, natural: f32| given.filter(|&side| side > 0.0).unwrap_or(natural);
        let size = Point::new(side(object.width, natural.x), side(object.height, natural.y));
        let usual_anchor = Point::new(0.0, if gid.is_some() { 1.0 } else { 0.0 });
        let anchor = found.as_ref().map_or(usual_anchor, |(loaded, _)| loaded.anchor());
        let mut rect = Rect::new(-anchor.x * size.x, -anchor.y * size.y, size.x, size.y);
        let degrees = object.rotation.unwrap_or(0.0);
        let tile = found.as_ref().and_then(|(loaded, id)| loaded.tile(*id));
        let classes = tile.into_iter().flat_map(|tile| [&tile.kind, &tile.class]);
        let names = [&object.name, &object.kind, &object.class].into_iter().chain(classes);
        let is_end = self.map.add_end(
            names.map(String::as_str),
            at + turned(rect.centre(), degrees),
            is_visible && gid.is_some(),
        );

        self.shapes += usize::from(is_visible && gid.is_none() && !is_end);
        let Some(gid) = gid.filter(|_| is_visible) else { return Ok(None) };
        if let Some((bitmap, (loaded, _))) = bitmap.as_ref().zip(found) {
            rect = if loaded.set.fillmode == "preserve-aspect-fit" { fitted(bitmap, rect) } else { rect };
            let offset = &loaded.set.tileoffset;
            rect = rect.moved(Point::new(offset.x * size.x / natural.x, offset.y * size.y / natural.y));
        }
        let corners =
            [rect.min, rect.max, Point::new(rect.min.x, rect.max.y), Point::new(rect.max.x, rect.min.y)];
        let covered = corners
            .map(|corner| Rect::around(turned(corner, degrees), 0.0))
            .into_iter()
            .reduce(Rect::union)
            .unwrap_or(rect);
        let image = match bitmap {
            Some(bitmap) if degrees % 360.0 == 0.0 => MapImage::Bitmap(bitmap),
            Some(bitmap) => {
                let (width, height) =
                    (covered.size().x.round().max(1.0) as u32, covered.size().y.round().max(1.0) as u32);
                self.assets.spend(u64::from(width) * u64::from(height))?;
                let source = |share: Point| {
                    let shown =
                        covered.min + Point::new(share.x * covered.size().x, share.y * covered.size().y);
                    let from = turned(shown, -degrees) - rect.min;
                    Point::new(from.x / rect.size().x, from.y / rect.size().y)
                };
                MapImage::Bitmap(Arc::new(bitmap.warped((width, height), source)))
            }
            None => MapImage::Token((gid & NUMBER).to_string(), None),
        };
        Ok(Some(Placed { image, rect: self.map.rect_in_cells(covered.moved(at)) }))
    }
}

impl Object {
    /// This object, with what it leaves out taken from its template's.
    fn over(&self, base: &Self) -> Self {
        let text = |own: &String, base: &String| if own.is_empty() { base } else { own }.clone();
        Self {
            name: text(&self.name, &base.name),
            kind: text(&self.kind, &base.kind),
            class: text(&self.class, &base.class),
            gid: self.gid.or(base.gid),
            width: self.width.or(base.width),
            height: self.height.or(base.height),
            rotation: self.rotation.or(base.rotation),
            opacity: self.opacity.or(base.opacity),
            visible: self.visible.or(base.visible),
            ..self.clone()
        }
    }
}

/// A point turned clockwise about the origin.
fn turned(point: Point, degrees: f32) -> Point {
    let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
    let (x, y) = (f64::from(point.x), f64::from(point.y));
    // Rounding keeps a quarter turn exact.
    let exact = |value: f64| ((value * 4096.0).round() / 4096.0) as f32;
    Point::new(exact(x * cos - y * sin), exact(x * sin + y * cos))
}
