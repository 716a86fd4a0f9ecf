//! What is heard: a game, its soundscape and the mixer, with no device.

use std::f64::consts::{FRAC_PI_2, PI};
use std::iter;

use cub3d::internals::game::{Game, Input, TICK};
use cub3d::internals::sound::{
    Command, Cry, Cue, Effect, Ground, Loop, Mixer, Placement, Soundscape,
};
use cub3d::internals::world::{ActorKind, Pose};
use glam::DVec2;

use crate::support::{HALL, Scratch, cub, inspection, world};

const RATE: u32 = 48_000;

/// The player faces a door, at the end of a long passage.
const PASSAGE: &str = "111\n101\n1D1\n1N1\n101\n101\n101\n101\n101\n101\n101\n101\n111";

/// Stereo samples, and their measurements.
#[derive(Clone, Default, PartialEq)]
struct Recording(Vec<[f32; 2]>);

impl Recording {
    /// The mixer's next seconds.
    fn of(mixer: &mut Mixer, seconds: f64) -> Self {
        let mut frames = vec![[0.0; 2]; (seconds * f64::from(RATE)).round() as usize];
        mixer.fill(&mut frames);
        Self(frames)
    }

    /// A cue by itself, at full gain.
    fn of_cue(cue: Cue) -> Self {
        let mut mixer = Mixer::new(RATE);
        mixer.apply(Command::Play { cue, placement: Placement::centred(1.0), speed: 1.0 });
        Self::of(&mut mixer, 2.6)
    }

    fn ear(&self, ear: usize) -> impl Iterator<Item = f32> + Clone {
        self.0.iter().map(move |frame| frame[ear])
    }

    /// The change from each sample to the next, on the left.
    fn slopes(&self) -> impl Iterator<Item = f32> {
        self.0.windows(2).map(|pair| pair[1][0] - pair[0][0])
    }

    /// The mean power of both ears, in decibels below full scale.
    fn level(&self) -> f32 {
        10.0 * (energy(self.ear(0).chain(self.ear(1))) / (2 * self.0.len()) as f32).log10()
    }

    /// The decibels by which the left is louder than the right.
    fn balance(&self) -> f32 {
        10.0 * (energy(self.ear(0)) / energy(self.ear(1))).log10()
    }

    /// The root mean square frequency, in hertz: how bright it is.
    fn brightness(&self) -> f32 {
        (energy(self.slopes()) / energy(self.ear(0))).sqrt() * RATE as f32 / std::f32::consts::TAU
    }

    fn peak(&self) -> f32 {
        self.0.as_flattened().iter().fold(0.0, |peak, it| peak.max(it.abs()))
    }

    /// Whether the waves are unalike: their correlation is under a half.
    fn differs_from(&self, other: &Self) -> bool {
        let product: f32 = iter::zip(self.ear(0), other.ear(0)).map(|(a, b)| a * b).sum();
        product.abs() < 0.5 * (energy(self.ear(0)) * energy(other.ear(0))).sqrt()
    }
}

fn energy(samples: impl Iterator<Item = f32>) -> f32 {
    samples.map(|it| it * it).sum()
}

/// A game that is being listened to, with a frame for each tick.
struct Rig {
    game: Game,
    soundscape: Soundscape,
    mixer: Mixer,
    hum: Option<DVec2>,
    volume: f64,
    /// A pause leaves only the cues.
    is_paused: bool,
    cues: Vec<Cue>,
}

impl Rig {
    fn new(grid: &str) -> Self {
        Self {
            game: Game::new(world(grid)),
            soundscape: Soundscape::default(),
            mixer: Mixer::new(RATE),
            hum: None,
            volume: 1.0,
            is_paused: false,
            cues: Vec::new(),
        }
    }

    fn without_loops(grid: &str) -> Self {
        Self { is_paused: true, ..Self::new(grid) }
    }

    fn play(&mut self, input: Input, seconds: f64) -> Recording {
        let mut recording = Recording::default();
        for _ in 0..(seconds / TICK).round() as u32 {
            self.soundscape.follow(&self.game, self.hum, self.volume, self.is_paused);
            self.game.tick(&input);
            self.soundscape.hear(&self.game);
            while let Some(command) = self.soundscape.next_command() {
                if let Command::Play { cue, .. } = command {
                    self.cues.push(cue);
                }
                self.mixer.apply(command);
            }
            recording.0.extend(Recording::of(&mut self.mixer, TICK).0);
        }
        recording
    }

    fn wait(&mut self, seconds: f64) -> Recording {
        self.play(Input::default(), seconds)
    }

    /// A second of the loops, once they have settled.
    fn listen(&mut self) -> Recording {
        self.wait(1.0);
        self.wait(1.0)
    }

    fn act(&mut self) {
        self.play(Input { act: true, ..Input::default() }, TICK);
    }

    /// Moves the player some cells south, and turns them clockwise.
    fn shift(&mut self, south: f64, turn: f64) {
        let pose = self.game.pose();
        let (position, heading) = (pose.position + DVec2::Y * south, pose.heading + turn);
        assert!(self.game.place(Pose { position, heading, ..pose }));
    }
}

fn forward() -> Input {
    Input { forward: 1.0, ..Input::default() }
}

/// The door of a passage shutting by itself, heard after a [shift](Rig::shift).
fn door_shutting(grid: &str, south: f64, turn: f64) -> Recording {
    let mut rig = Rig::without_loops(grid);
    rig.act();
    rig.shift(south, turn);
    rig.wait(2.0);
    let recording = rig.wait(6.0);
    assert_eq!(rig.cues, [Effect::DoorOpening, Effect::DoorShutting].map(Cue::Effect));
    recording
}

#[test]
fn a_door_is_louder_on_its_own_side() {
    let [left, ahead, right] =
        [FRAC_PI_2, 0.0, -FRAC_PI_2].map(|turn| door_shutting(PASSAGE, 1.0, turn).balance());
    assert!(left > 10.0 && ahead.abs() < 0.1 && right < -10.0, "{left}, {ahead}, {right}");
}

#[test]
fn a_door_is_quieter_from_afar_and_duller_from_behind() {
    let [near, far, behind] = [(1.0, 0.0), (8.0, 0.0), (1.0, PI)]
        .map(|(south, turn)| door_shutting(PASSAGE, south, turn));
    assert!(far.level() < near.level() - 5.0 && far.level() > near.level() - 12.0);
    assert!(behind.brightness() < 0.97 * near.brightness());
}

#[test]
fn a_wall_makes_a_door_quieter_and_duller() {
    let walled = PASSAGE.replace("1N1\n101", "1N1\n111");
    let [open, walled] = [PASSAGE, &walled].map(|grid| door_shutting(grid, 3.0, 0.0));
    assert!(walled.level() < open.level() - 6.0 && walled.peak() > 0.01);
    assert!(walled.brightness() < 0.9 * open.brightness());
}

#[test]
fn opening_a_door_lets_the_fire_behind_it_be_heard() {
    let mut rig = Rig::new("DEF b sprite=@sprites/brazier\n111\n1b1\n1D1\n1N1\n111");
    let shut = rig.listen();
    rig.act();
    assert!(rig.listen().level() > shut.level() + 4.0);
}

#[test]
fn fire_and_water_are_heard_on_their_side_and_only_nearby() {
    let sprites = ["torch", "brazier", "candles", "fire_drum", "waterfall"];
    let sprites = sprites.map(|it| format!("sprite=@sprites/{it}"));
    for source in
        sprites.into_iter().chain(["water", "lava"].map(|it| format!("floor=@floors/{it}")))
    {
        let balance = |row: &str| {
            let wall = "1".repeat(row.len());
            Rig::new(&format!("DEF x {source}\n{wall}\n{row}\n{wall}")).listen().balance()
        };
        let [left, right, far] = ["1x0N01", "10N0x1", "1x00000000N1"].map(balance);
        assert!(left > far + 1.0 && right < far - 1.0, "{source}: {left}, {right}, {far}");
        assert_eq!(far, balance("1000000000N1"), "{source}");
    }
}

#[test]
fn the_air_is_quiet_and_is_wind_only_under_the_sky() {
    let yard = format!("DEF . ceiling=sky\n{}", HALL.replace('0', "."));
    let [indoors, outdoors] = [HALL, &yard].map(|grid| Rig::new(grid).listen());
    assert!((-55.0..-42.0).contains(&indoors.level()), "{}", indoors.level());
    assert!((indoors.level()..-35.0).contains(&outdoors.level()), "{}", outdoors.level());
    assert!(outdoors.brightness() > 1.5 * indoors.brightness());
}

#[test]
fn the_hum_comes_from_its_side_and_grows_nearer_even_through_walls() {
    let hum = |east: f64| {
        let mut rig = Rig::new(HALL);
        rig.hum = Some(rig.game.pose().position + DVec2::X * east);
        rig.listen()
    };
    let levels = [1.0, 2.0, 8.0, 30.0, 200.0].map(|east| hum(east).level());
    assert!(levels.is_sorted_by(|near, far| near - far > 0.5), "{levels:?}");
    assert!(hum(200.0).balance() < -3.0 && hum(-2.0).balance() > 10.0);
}

#[test]
fn under_inspect_the_hum_leads_round_corners_to_the_leak() {
    let hum = |grid: &str| {
        let mut session = inspection(&Scratch::with_map(cub(grid)).path("a.cub"));
        session.advance(TICK);
        let loops = iter::from_fn(|| session.next_sound()).find_map(|command| match command {
            Command::Loops(loops) => Some(loops),
            Command::Play { .. } => None,
        });
        loops.unwrap()[Loop::Hum as usize].gains
    };
    // The leak is to the right, but the way there begins to the left.
    let [left, right] = hum("1111111\n1000000\n1011111\n100N111\n1111111");
    assert!(left > 3.0 * right && right > 0.0, "{left} {right}");
    assert_eq!(hum(HALL), [0.0; 2]);
}

#[test]
fn each_floor_has_its_own_step_and_no_two_steps_are_the_same() {
    use Ground::*;
    let floors = [("cobbles", Stone), ("boards", Wood), ("grass", Earth), ("snow", Loose)];
    let more = [("plate", Metal), ("water", Water), ("carpet", Cloth)];
    for (floor, ground) in floors.into_iter().chain(more) {
        let passage = "1.1\n".repeat(8);
        let mut rig =
            Rig::without_loops(&format!("DEF . floor=@floors/{floor}\n111\n{passage}1N1\n111"));
        rig.shift(-1.0, 0.0);
        let walk = rig.play(forward(), 2.0);
        assert!(
            rig.cues.len() > 2 && rig.cues.iter().all(|&it| it == Cue::Step(ground)),
            "{floor}"
        );
        let steps = walk.0.split(|&frame| frame == [0.0; 2]).filter(|it| it.len() > 1000);
        let peaks = Vec::from_iter(steps.map(|it| Recording(it.to_vec()).peak()));
        assert!(peaks[0] != peaks[1] && walk.peak() < 0.3, "{floor}: {peaks:?}");
    }
    let mut plain = Rig::new(HALL);
    plain.play(forward(), 0.7);
    assert_eq!(plain.cues[0], Cue::Step(Stone));
}

#[test]
fn each_enemy_is_heard_to_wake_wind_up_and_attack() {
    for kind in ActorKind::ALL.into_iter().filter(|kind| kind.is_enemy()) {
        let name = kind.info().name;
        let mut rig = Rig::new(&format!("DEF e enemy={name}\n11111\n10e01\n10N01\n10001\n11111"));
        rig.wait(4.0);
        for cry in [Cry::Waking, Cry::WindUp, Cry::Attack] {
            assert!(rig.cues.contains(&Cue::Cry(kind, cry)), "{name}: {:?}", rig.cues);
        }
    }
}

#[test]
fn a_fight_and_its_rewards_are_heard() {
    let legend = "DEF h enemy=hound\nDEF k item=key:red\nDEF X exit=end\n";
    let mut rig = Rig::new(&format!("{legend}111\n1X1\n1k1\n101\n1h1\n1N1\n111"));
    rig.play(Input { strike: true, ..forward() }, 4.0);
    let effects = [Effect::Swing, Effect::Hit, Effect::Key, Effect::Fanfare].map(Cue::Effect);
    let cries = [Cry::Pain, Cry::Death].map(|cry| Cue::Cry(ActorKind::Hound, cry));
    assert!(effects.iter().chain(&cries).all(|it| rig.cues.contains(it)), "{:?}", rig.cues);
}

#[test]
fn every_cue_is_audible_mellow_and_unclipped_and_begins_and_ends_at_zero() {
    for cue in Cue::all() {
        let sound = Recording::of_cue(cue);
        assert!(sound.ear(0).all(f32::is_finite), "{cue:?}");
        assert!((0.03..0.8).contains(&sound.peak()), "{cue:?} peaks at {}", sound.peak());
        assert!(sound.brightness() < 2600.0, "{cue:?} is at {} Hz", sound.brightness());
        let last = sound.0.iter().rposition(|&frame| frame != [0.0; 2]).unwrap();
        assert!(last + 1 < sound.0.len(), "{cue:?} goes on");
        assert!(sound.0[0] == [0.0; 2] && sound.0[last][0].abs() < 1e-3, "{cue:?} clicks");
    }
}

#[test]
fn no_two_floors_or_enemies_sound_alike() {
    let cues = Cue::all().filter(|cue| !matches!(cue, Cue::Effect(_)));
    let start = |cue| Recording(Recording::of_cue(cue).0[..8000].to_vec());
    let sounds = Vec::from_iter(cues.map(|cue| (cue, start(cue))));
    assert_eq!(sounds.len(), 7 + 8 * 5);
    for (index, (a, first)) in sounds.iter().enumerate() {
        for (b, second) in &sounds[..index] {
            let ratio = first.brightness() / second.brightness();
            assert!(first.differs_from(second) || !(0.8..1.25).contains(&ratio), "{a:?}, {b:?}");
        }
    }
}

#[test]
fn a_loop_fades_in_and_out_and_has_no_seam() {
    for &which in Loop::ALL {
        let (mut mixer, mut loops) = (Mixer::new(RATE), [Placement::default(); Loop::ALL.len()]);
        loops[which as usize] = Placement::centred(1.0);
        mixer.apply(Command::Loops(loops));
        let [onset, body, seam] = [0.002, 7.997, 0.002].map(|it| Recording::of(&mut mixer, it));
        let steepest = |sound: &Recording| sound.slopes().map(f32::abs).fold(0.0, f32::max);
        assert!((-50.0..-20.0).contains(&body.level()), "{which:?}: {}", body.level());
        assert!(
            onset.peak() < 0.05 * body.peak() && steepest(&seam) < steepest(&body),
            "{which:?}"
        );
        mixer.apply(Command::Loops(Default::default()));
        let [fading, _, after] = [0.02, 1.0, 0.1].map(|it| Recording::of(&mut mixer, it));
        assert!(fading.peak() > 0.0 && after.peak() == 0.0, "{which:?}");
    }
}

#[test]
fn a_din_is_limited_and_drowns_nothing_that_is_nearer() {
    let mut mixer = Mixer::new(RATE);
    let play = |cue, gains| Command::Play {
        cue,
        placement: Placement { gains, dullness: 0.0 },
        speed: 1.0,
    };
    Cue::all().chain(Cue::all()).for_each(|cue| mixer.apply(play(cue, [0.9, 0.0])));
    mixer.apply(play(Cue::Effect(Effect::Hurt), [0.0, 1.0]));
    let din = Recording::of(&mut mixer, 0.5);
    assert!((0.7..0.95).contains(&din.peak()), "{}", din.peak());
    assert!(din.ear(1).any(|it| it > 0.05));
}

#[test]
fn the_volume_scales_everything_down_to_silence() {
    let [full, again, half, none] = [1.0, 1.0, 0.5, 0.0].map(|volume| {
        let mut rig = Rig { volume, hum: Some(DVec2::ZERO), ..Rig::new(PASSAGE) };
        rig.act();
        rig.play(forward(), 1.5)
    });
    assert!(full == again, "the same game makes the same sound");
    assert!((full.level() - half.level() - 12.0).abs() < 0.5);
    assert_eq!(none.peak(), 0.0);
}

#[test]
fn a_pause_or_another_world_ends_the_loops() {
    let burning = || {
        let mut rig = Rig::new("DEF b sprite=@sprites/brazier\n111\n1b1\n1N1\n111");
        assert!(rig.listen().level() > -40.0);
        rig
    };
    assert_eq!(Rig { is_paused: true, ..burning() }.listen().peak(), 0.0);
    assert!(Rig { game: Game::new(world(HALL)), ..burning() }.listen().level() < -42.0);
}

#[test]
fn commands_that_nobody_takes_do_not_pile_up() {
    let (game, mut soundscape) = (Game::new(world(HALL)), Soundscape::default());
    (0..2000).for_each(|_| soundscape.follow(&game, None, 1.0, false));
    assert_eq!(iter::from_fn(|| soundscape.next_command()).count(), 256);
}
