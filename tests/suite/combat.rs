//! How each enemy fights, and what the player's weapons do, in small `.cub` maps.

use std::collections::HashSet;

use cub3d::internals::game::EventKind::{self, *};
use cub3d::internals::game::{
    ActorState, Difficulty, Game, Input, Inventory, Player, TICK, actor_sprite,
};
use cub3d::internals::play::{Action, Session, Settings};
use cub3d::internals::world::ActorKind::{self, *};
use cub3d::internals::world::{MaterialId, MissileKind, PLAYER_RADIUS};
use glam::DVec2;

use crate::bot::{Bot, Target};
use crate::stage::{MASH, STILL, arena, game, play, stage, until};
use crate::support::{hold, screen, session, words};

const BOSSES: [(char, ActorKind); 3] = [('z', Lizard), ('G', Golem), ('L', Lich)];

fn enemies() -> impl Iterator<Item = (char, ActorKind)> {
    [('h', Hound), ('a', Archer), ('k', Knight), ('b', Bat), ('p', Puffball)]
        .into_iter()
        .chain(BOSSES)
}

fn count(events: &[EventKind], kind: EventKind) -> usize {
    events.iter().filter(|&&event| event == kind).count()
}

#[test]
fn every_enemy_warns_and_then_hurts_a_player_who_stands_still() {
    for (letter, kind) in enemies() {
        let events = until(&mut game(&arena(letter)), STILL, Hurt);
        assert_eq!(events[..3], [Woke(kind), WoundUp(kind), Attacked(kind)], "{kind:?}");
    }
}

#[test]
fn a_player_who_stands_and_mashes_loses_to_every_boss() {
    let shooting = Input { shoot: true, ..STILL };
    for ((letter, kind), difficulty) in
        BOSSES.into_iter().flat_map(|it| Difficulty::ALL.map(|each| (it, each)))
    {
        // Unless the game is easy or the boss a lesser one, turning to follow it and shooting do not help.
        let styles = [(false, false), (true, false), (true, true)];
        let hopeless =
            if difficulty == Difficulty::Easy { 1 } else { 3 } - usize::from(kind == Lizard);
        for (turns, shoots) in styles.into_iter().take(hopeless) {
            let mut game = game(&arena(letter));
            game.set_difficulty(difficulty);
            while game.player().health > 0 && !game.actors(0)[0].is_done() {
                let to_boss = game.actors(0)[0].position - game.pose().position;
                let look = DVec2::X * game.pose().forward().angle_to(to_boss) * f64::from(turns);
                let is_shooting = shoots && game.inventory().bolts > 0;
                game.tick(&Input { look, ..if is_shooting { shooting } else { MASH } });
                assert!(game.elapsed() < 120.0, "{kind:?} is a stand-off");
            }
            assert_eq!(game.player().health, 0, "{kind:?} {difficulty:?} {turns} {shoots}");
        }
    }
}

#[test]
fn a_player_who_dodges_beats_every_boss() {
    for (letter, kind) in BOSSES {
        let mut session = session(&stage(&arena(letter)));
        let mut bot = Bot::new(&mut session);
        bot.deal_with(Target::Boss(0));
        assert_eq!(bot.count(Lost), 0, "{kind:?}");
        assert_eq!(bot.count(Blinked(kind)) > 0, kind == Lich);
    }
}

#[test]
fn an_arrow_and_a_leap_miss_a_player_who_steps_aside() {
    for (letter, kind, cue) in [('a', Archer, Attacked(Archer)), ('h', Hound, WoundUp(Hound))] {
        let mut game = game(&arena(letter));
        until(&mut game, STILL, cue);
        // A person needs a moment to react.
        play(&mut game, STILL, 0.25);
        let events = play(&mut game, Input { strafe: 1.0, ..STILL }, 0.9);
        assert_eq!(count(&events, Hurt), 0, "{kind:?}");
    }
}

#[test]
fn an_archer_keeps_its_distance_and_a_bat_darts_away() {
    let distance = |game: &Game| game.actors(0)[0].position.distance(game.pose().position);
    let mut archery = game(&arena('a'));
    play(&mut archery, STILL, 10.0);
    assert!(distance(&archery) > 4.0);
    let mut belfry = game(&arena('b'));
    until(&mut belfry, STILL, Hurt);
    play(&mut belfry, STILL, 1.2);
    assert!(distance(&belfry) > 1.8);
}

#[test]
fn a_shield_stops_blows_from_the_front_until_its_bearer_has_struck() {
    let mut game = game(&arena('k'));
    let before = until(&mut game, MASH, Attacked(Knight));
    assert!(count(&before, Blocked(Knight)) > 0 && count(&before, Hit(Knight)) == 0);
    until(&mut game, Input { forward: 1.0, ..MASH }, Hit(Knight));
    assert_eq!(game.actors(0)[0].state, ActorState::Recovering);
}

#[test]
fn a_shield_can_be_outflanked() {
    let mut game = game(&arena('k'));
    until(&mut game, STILL, WoundUp(Knight));
    while game.actors(0)[0].health_fraction() == 1.0 {
        let look = DVec2::X
            * game.pose().forward().angle_to(game.actors(0)[0].position - game.pose().position);
        game.tick(&Input { look, strafe: 1.0, forward: 0.3, sprint: true, ..MASH });
        assert!(matches!(game.actors(0)[0].state, ActorState::WindingUp(_)));
    }
}

#[test]
fn a_puffball_that_is_shot_takes_its_neighbours_with_it() {
    let mut game = game("11111\n1k0p1\n10p01\n10001\n10001\n10001\n10001\n10001\n10N01\n11111");
    game.tick(&Input { shoot: true, ..STILL });
    let events = play(&mut game, STILL, 2.0);
    assert_eq!(
        [Defeated(Puffball), Defeated(Knight), Hurt].map(|it| count(&events, it)),
        [2, 1, 0]
    );
}

#[test]
fn nothing_strikes_or_is_struck_through_a_shut_door() {
    for (letter, kind) in enemies() {
        let mut pair = game(&format!("111\n1{letter}1\n1R1\n1N1\n111"));
        let pushing = [MASH, Input { shoot: true, ..STILL }].map(|it| Input { forward: 1.0, ..it });
        let events = pushing.map(|input| play(&mut pair, input, 2.0)).concat();
        assert!(events.contains(&MissileStopped(MissileKind::Bolt)));
        assert!(
            !events.contains(&Woke(kind)) && pair.actors(0)[0].health_fraction() == 1.0,
            "{kind:?}"
        );
    }
}

#[test]
fn a_door_that_shuts_during_a_wind_up_stops_the_attack() {
    for (letter, kind) in [('a', Archer), ('G', Golem), ('L', Lich)] {
        let mut game = game(&format!("111\n1{letter}1\n1#1\n1D1\n1N1\n111"));
        game.tick(&Input { act: true, ..STILL });
        until(&mut game, STILL, WoundUp(kind));
        game.tick(&Input { act: true, ..STILL });
        let events = play(&mut game, STILL, 2.0);
        assert_eq!([Attacked(kind), Hurt].map(|it| count(&events, it)), [1, 0], "{kind:?}");
    }
}

#[test]
fn an_enemy_opens_a_plain_door_on_its_way_but_not_a_locked_or_secret_one() {
    for (door, comes) in [('D', true), ('R', false), ('s', false)] {
        let mut game = game(&format!("1111111\n1k00001\n1#111{door}1\n1000001\n1N00001\n1111111"));
        let events = play(&mut game, STILL, 12.0);
        assert_eq!([DoorOpening, Hurt].map(|it| events.contains(&it)), [comes; 2], "{door}");
    }
}

#[test]
fn a_shot_is_heard_round_a_corner_but_not_through_a_door() {
    for (gap, wakes) in [('0', true), ('D', false)] {
        let mut game = game(&format!("11111\n1h001\n111{gap}1\n1W001\n11111"));
        assert_eq!(play(&mut game, STILL, 1.0), []);
        assert_eq!(
            play(&mut game, Input { shoot: true, ..STILL }, 0.1).contains(&Woke(Hound)),
            wakes
        );
    }
}

#[test]
fn height_keeps_blows_off_but_not_missiles() {
    let tower = |name: &str| {
        game(&format!(
            "DEF ^ enemy={name} floor-height=1.5 ceiling-height=4\nDEF . ceiling-height=4\n111\n1^1\n1.1\n1.1\n1.1\n1N1\n111"
        ))
    };
    let mut sniped = tower("archer");
    until(&mut sniped, STILL, Hurt);
    until(&mut sniped, Input { shoot: true, ..STILL }, Defeated(Archer));
    let events = play(&mut tower("knight"), Input { forward: 1.0, ..MASH }, 5.0);
    assert!(!events.iter().any(|it| matches!(it, Hurt | Hit(_) | Blocked(_))), "{events:?}");
}

#[test]
fn bodies_block_the_player_and_each_other() {
    let mut corridor = game("111\n101\n1k1\n101\n1N1\n111");
    for _ in 0..400 {
        corridor.tick(&Input { forward: 1.0, sprint: true, ..STILL });
        let gap = corridor.pose().position.y - corridor.actors(0)[0].position.y;
        assert!(gap > PLAYER_RADIUS + 0.27, "{gap}");
    }
    let mut crowd = game("1111111\n1kkkkk1\n1kkkkk1\n1000001\n1110111\n1000001\n100N001\n1111111");
    crowd.set_difficulty(Difficulty::Easy);
    play(&mut crowd, MASH, 6.0);
    let places =
        Vec::from_iter(crowd.actors(0).iter().filter_map(|it| it.traits().map(|_| it.position)));
    for (index, a) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|b| a.distance(*b) > 0.55), "{places:?}");
    }
    assert!(
        places.iter().filter(|place| place.y > 4.0).count() >= 3,
        "they queue through the gap: {places:?}"
    );
}

#[test]
fn an_enemy_finds_its_way_round_furniture() {
    until(
        &mut game(
            "DEF o sprite=@sprites/barrel\n11111\n10k01\n10o01\n10o01\n10001\n10001\n10N01\n11111",
        ),
        STILL,
        Hurt,
    );
}

#[test]
fn the_crossbow_needs_bolts() {
    let mut game = game("1111\n1h11\n1111\n1N01\n1111");
    let events = play(&mut game, Input { shoot: true, ..STILL }, 8.0);
    assert_eq!(count(&events, Shot), Inventory::FIRST_BOLTS as usize);
    assert!(events.ends_with(&[OutOfBolts]) && game.inventory().bolts == 0);
}

#[test]
fn a_tap_for_the_other_weapon_waits_for_the_swing_to_end() {
    let mut game = game("1111\n1h11\n1111\n1N01\n1111");
    let taps = [MASH, Input { shoot: true, ..STILL }, STILL];
    let events = taps.map(|input| play(&mut game, input, 0.15)).concat();
    assert_eq!(events[..2], [Swung, Shot]);
}

#[test]
fn difficulty_changes_how_soon_and_how_hard_a_blow_lands() {
    let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
        let world = stage(&arena('k'));
        let mut session = Session::new(
            world.clone(),
            world.start,
            Settings { difficulty, ..Settings::default() },
        );
        while session.game().player().health == Player::MAX_HEALTH {
            session.advance(TICK);
        }
        (session.game().elapsed(), Player::MAX_HEALTH - session.game().player().health)
    });
    assert_eq!([easy.1, normal.1, hard.1], [13, 22, 33]);
    assert!(easy.0 > normal.0 && normal.0 > hard.0);
}

#[test]
fn dying_restarts_the_level() {
    let mut session = session(&stage("1111111\n100G001\n1000001\n100r001\n100N001\n1111111"));
    hold(&mut session, &[Action::Forward], 0.5);
    assert!(session.game().inventory().keys[0]);
    while session.game().player().health > 0 {
        session.advance(TICK);
    }
    assert!(words(&session.captions().notice).starts_with("You were beaten"));
    hold(&mut session, &[], 1.0);
    assert_eq!(hold(&mut session, &[Action::Back], 0.5), DVec2::ZERO, "the fallen do not walk");
    while session.game().player().health == 0 {
        session.advance(TICK);
    }
    let fresh = Game::new(session.game().world().clone());
    assert_eq!(
        (session.game().player(), session.game().actors(0)),
        (fresh.player(), fresh.actors(0))
    );
}

#[test]
fn the_hud_points_at_where_a_blow_came_from() {
    for (row, side) in [("1a000N1", -1), ("1N000a1", 1)] {
        let mut session = session(&stage(&format!("1111111\n{row}\n1111111")));
        while session.game().player().health == Player::MAX_HEALTH {
            session.advance(TICK);
        }
        hold(&mut session, &[], 0.3);
        let frame = screen(&mut session);
        let is_marked = |side: i32| {
            let [_, red, green, _] =
                frame.pixels()[(170 * 640 + 320 + side * 113) as usize].to_be_bytes();
            red > 0xe0 && (0x10..0x40).contains(&green)
        };
        assert_eq!([is_marked(side), is_marked(-side)], [true, false]);
    }
}

#[test]
fn every_enemy_shows_eight_sides_and_a_picture_for_all_that_it_does() {
    for (letter, kind) in enemies() {
        let mut game = game(&arena(letter));
        let world = game.world().clone();
        let picture = |game: &Game, eye: DVec2| {
            let sprite =
                actor_sprite(&game.actors(0)[0], eye, game.level(), &world.materials).unwrap();
            assert_ne!(sprite.material, MaterialId::VOID);
            world.materials[sprite.material].frames[0].pixels()
        };
        let around = (0..8).map(|side| DVec2::from_angle(f64::from(side).to_radians() * 45.0));
        let sides: HashSet<_> =
            around.map(|way| picture(&game, game.actors(0)[0].position + way)).collect();
        assert_eq!(sides.len(), 8, "{kind:?}");
        let mut seen = HashSet::new();
        for _ in 0..600 {
            game.tick(&STILL);
            seen.insert(picture(&game, game.pose().position).as_ptr());
        }
        assert!(seen.len() >= 5, "{kind:?} has {}", seen.len());
    }
}

#[test]
fn the_same_keys_give_the_same_game_at_30_and_240_frames_a_second() {
    use Action::*;
    let world =
        stage("111111111\n1hak0bbL1\n10p000b01\n1110D1111\n1000000+1\n1000N0001\n111111111");
    let [slow, fast] = [1, 8].map(|frames| {
        let (mut session, mut random) = (session(&world), fastrand::Rng::with_seed(7));
        let mut health = Vec::new();
        for _ in 0..1200 {
            let action =
                random.choice([Forward, Forward, Left, Right, Back, Strike, Shoot, Use]).unwrap();
            if random.u8(..3) == 0 {
                session.press(action)
            } else {
                session.release(action)
            }
            session.look(0.1 * (random.f64() - 0.5), 0.0);
            (0..frames).for_each(|_| session.advance(1.0 / (30.0 * f64::from(frames))));
            health.push(session.game().player().health);
        }
        let game = session.game();
        (
            health,
            game.player().clone(),
            game.actors(0).to_vec(),
            game.missiles().to_vec(),
            game.elapsed(),
        )
    });
    assert!(slow.0.iter().any(|&health| health < 50), "there was a fight");
    assert_eq!(slow, fast);
}
