//! Shows a game through the renderer: the camera, the first-person picture, and what the maps mark.

use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::Settings;
use super::board::Tactics;
use super::inspector::Inspector;
use crate::game::{Actor, Game, actor_sprite, missile_sprite};
use crate::render::hud::{MapOverlay, Signs, Style};
use crate::render::plan::{Chart, Sightlines};
use crate::render::{Camera, Canvas, Projection, Renderer, Scene};
use crate::world::{ActorKind, Gaze, Hit, Item, Sprite, cell_of};

/// The size of a screenshot that is taken before any frame has been drawn.
const DEFAULT_SIZE: IVec2 = IVec2::new(1280, 720);

/// On a screen of fewer points than this, such as a phone's, text shrinks no further.
const LEAST_SCREEN: DVec2 = DVec2::new(672.0, 432.0);

/// What is needed to draw one world.
#[derive(Debug)]
pub struct View {
    pub camera: Camera,
    /// The size of the last frame.
    pub size: IVec2,
    /// The pixels of one character, if the frontend writes the words itself.
    pub character_size: Option<IVec2>,
    /// Whether blockers, entrances and exits are shown.
    pub has_markers: bool,
    /// The pixels to each point of the screen, or 0 if that is not known.
    pub density: f64,
    hud_size: f64,
    renderer: Renderer,
    charts: Vec<Chart>,
    /// The sprites of the view, or the pins of a map. Kept only to spare each frame an allocation.
    sprites: Vec<Sprite>,
    /// The time of day that the level is lit for.
    lit_for: Option<i32>,
    /// Line of sight, on a game board.
    pub tactics: Tactics,
}

impl View {
    pub fn new(game: &Game, settings: &Settings) -> Self {
        Self {
            camera: Camera { fov: settings.fov.to_radians(), ..Camera::new(game.pose()) },
            size: DEFAULT_SIZE,
            character_size: None,
            has_markers: false,
            density: 0.0,
            hud_size: settings.hud_size,
            renderer: Renderer::new(Arc::clone(game.world()), settings.look),
            charts: Chart::all(game.world()),
            sprites: Vec::new(),
            lit_for: None,
            tactics: Tactics::default(),
        }
    }

    /// Follows a change to the settings.
    pub fn apply(&mut self, settings: &Settings) {
        (self.camera.fov, self.hud_size) = (settings.fov.to_radians(), settings.hud_size);
    }

    /// Whether this is a window, in which words are part of the picture.
    pub fn has_window(&self) -> bool {
        self.character_size.is_none()
    }

    /// The HUD's measurements on a canvas of some size.
    pub fn style(&self, size: IVec2) -> Style {
        Style::new(size.max((LEAST_SCREEN * self.density).as_ivec2()), self.hud_size)
    }

    /// Rebuilds the view for a game in another world. If that is another version of the same battle
    /// map, the player's question about line of sight is put to it again.
    pub fn change_world(&mut self, game: &Game, settings: &Settings) {
        let earlier = std::mem::replace(self, Self::new(game, settings));
        (self.size, self.character_size) = (earlier.size, earlier.character_size);
        (self.has_markers, self.density) = (earlier.has_markers, earlier.density);
        let (now, before) = (game.level(), earlier.charts[0].level());
        if game.world().name == earlier.charts[0].world().name
            && now.tiles.size() == before.tiles.size()
        {
            self.tactics = earlier.tactics.asked_again();
        }
        self.follow(game);
    }

    /// The same for another version of a world that is being edited, which must be quick.
    pub fn revise(&mut self, game: &Game) {
        self.renderer.revise(Arc::clone(game.world()));
        self.charts = Chart::all(game.world());
    }

    /// One for each level.
    pub fn charts(&self) -> &[Chart] {
        &self.charts
    }

    /// Keeps up with line of sight and the time of day. Returns whether the picture changed.
    pub fn follow(&mut self, game: &Game) -> bool {
        let has_new_sight = self.tactics.advance(game);
        if has_new_sight {
            self.renderer.highlight(game.pose().level, self.tactics.lit().as_ref());
        }
        let has_new_time = self.lit_for != game.minute();
        self.lit_for = game.minute();
        if has_new_time
            && let Some(daylight) = game.level().appearance.daylight
            && let Some(minute) = self.lit_for
        {
            let atmosphere = daylight.atmosphere(minute, &game.world().materials);
            self.renderer.set_atmosphere(game.pose().level, atmosphere);
        }
        has_new_sight || has_new_time
    }

    /// Draws the world, with the signs that lead to its faults. Returns whether anything in the
    /// picture is animated.
    pub fn draw(
        &mut self,
        game: &Game,
        inspector: Option<&Inspector>,
        canvas: &mut Canvas<'_>,
    ) -> bool {
        let (level, seconds) = (self.camera.pose.level, game.elapsed());
        self.gather_sprites(game);
        let scene =
            Scene { camera: self.camera, seconds, doors: game.doors(), sprites: &self.sprites };
        self.renderer.draw(&scene, canvas);

        let signs = self.signs(game, canvas.size());
        if self.has_markers {
            signs.markers(canvas);
        }
        let has_signs = inspector.is_some_and(|it| it.draw(canvas, &signs, game.world(), level));
        let has_beacons = self.draw_sightlines(canvas, &signs);
        has_signs || has_beacons || self.renderer.is_animated()
    }

    /// Lists the sprites that are not part of the level: actors, missiles and placed walls.
    fn gather_sprites(&mut self, game: &Game) {
        let (level, materials) = (game.level(), &game.world().materials);
        let eye = self.camera.pose.position;
        let actors = game.actors(self.camera.pose.level).iter();
        let missiles = game.missiles().iter();
        self.sprites.clear();
        self.sprites.extend(actors.filter_map(|it| actor_sprite(it, eye, level, materials)));
        self.sprites.extend(missiles.map(|it| missile_sprite(it, eye, level, materials)));
        self.sprites.extend(self.tactics.sprites(game));
    }

    /// Stands a beacon on the viewer and the target that were picked. Returns whether there was any.
    fn draw_sightlines(&self, canvas: &mut Canvas<'_>, signs: &Signs<'_>) -> bool {
        let Some(Sightlines { viewer, aim, .. }) = self.tactics.sightlines() else { return false };
        if let Some((target, verdict)) = aim {
            let colour = Sightlines::line_colour(verdict.is_clear);
            signs.dots(canvas, verdict.line, colour);
            signs.beacon(canvas, target.centre(), colour);
        }
        let is_picked = self.tactics.question.viewer.is_some();
        if is_picked {
            signs.beacon(canvas, viewer.centre(), Sightlines::VIEWER);
        }
        is_picked || aim.is_some()
    }

    /// What draws signs into the frame of this size that has just been drawn.
    pub fn signs<'a>(&'a self, game: &'a Game, size: IVec2) -> Signs<'a> {
        Signs {
            renderer: &self.renderer,
            projection: self.projection(game, size),
            level: game.level(),
            seconds: game.elapsed(),
            style: self.style(size),
            has_labels: self.has_window(),
        }
    }

    /// What is under the crosshair.
    pub fn pick(&self, game: &Game) -> Option<Hit> {
        let Projection { origin, forward, eye, .. } = self.projection(game, self.size);
        let (level, materials) = (game.level(), &game.world().materials);
        let gaze = Gaze { origin, forward, height: eye, slope: self.camera.pitch / level.scale };
        let actors = game.actors(game.pose().level).iter().enumerate();
        let sprites = actors
            .filter_map(|(index, it)| Some((index, actor_sprite(it, origin, level, materials)?)));
        level.pick(gaze, game.doors(), sprites, materials)
    }

    /// Casts the rays of a frame and paints nothing. That is all that a map's view cone needs.
    pub fn cast(&mut self, game: &Game, size: IVec2) {
        self.renderer.cast(&Scene { doors: game.doors(), ..self.camera.into() }, size);
    }

    /// What a map shows of `level`, once a frame of this size has been drawn or cast.
    pub fn map_overlay<'a>(
        &'a mut self,
        game: &'a Game,
        inspector: Option<&'a Inspector>,
        level: usize,
        size: IVec2,
    ) -> MapOverlay<'a> {
        self.sprites.clear();
        let pinned = game.actors(level).iter().filter(|actor| is_pinned(actor, game, level));
        let pin = |actor: &Actor| Sprite {
            position: actor.position,
            ..actor.spawn.icon(&game.world().materials)
        };
        self.sprites.extend(pinned.map(pin));
        MapOverlay {
            chart: &self.charts[level],
            faults: inspector.map_or(&[], Inspector::faults),
            guide: inspector.and_then(|inspector| inspector.guide(level)),
            explored: game.explored(level),
            known_secrets: if inspector.is_some() { &[] } else { game.found_secrets(level) },
            sightlines: self.tactics.sightlines(),
            placed: &self.tactics.question.walls,
            pins: &self.sprites,
            style: self.style(size),
            has_legend: self.has_window(),
            has_player: level == game.pose().level,
            renderer: &self.renderer,
            projection: self.projection(game, size),
        }
    }

    fn projection(&self, game: &Game, size: IVec2) -> Projection {
        Projection::new(self.camera, game.level(), size)
    }
}

/// Whether the maps mark an actor. Without the Compass, they mark only keys and potions that have been seen.
fn is_pinned(actor: &Actor, game: &Game, level: usize) -> bool {
    if actor.is_done() || !actor.spawn.is_on_maps {
        return false;
    }
    let is_key_or_potion = actor.spawn.kind == ActorKind::Pickup
        && matches!(actor.spawn.item, Some(Item::Key(_) | Item::Potion));
    let is_seen =
        || game.explored(level).is_none_or(|seen| seen.get(cell_of(actor.position)) == Some(&true));
    game.inventory().has_compass || (is_key_or_potion && is_seen())
}
