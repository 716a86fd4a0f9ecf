//! The campaign: that it can be won, and how progress through it is kept.

use std::path::{Path, PathBuf};

use cub3d::internals::disk::Disk;
use cub3d::internals::formats::{BUILT_IN_MAPS, CAMPAIGN, Options, load_built_in};
use cub3d::internals::game::{Difficulty, EventKind, Totals};
use cub3d::internals::host::{Host, Maps};
use cub3d::internals::play::{MapId, Session, Settings};

use crate::bot::Bot;
use crate::support::{Hosted, Scratch, project, says, session, world_at};

/// The game as `cub3d` alone starts it.
fn launch(saves: PathBuf) -> Hosted {
    let (map, loaded) =
        (MapId::BuiltIn(BUILT_IN_MAPS[0]), load_built_in(BUILT_IN_MAPS[0], &Options::default()));
    let mut session = session(&loaded.map.as_ref().unwrap().world);
    let mut host =
        Host::new(Maps::beside(&Disk, &map, Options::default()), map, &loaded, Some(saves));
    assert_eq!(host.resume(&mut session, false), None);
    Hosted { session, host }
}

/// Has the bot finish a level, and prints how that went. Gives its deaths.
fn finish(session: &mut Session, is_thorough: bool) -> usize {
    let mut bot = Bot::new(session);
    bot.finish_level(is_thorough);
    let ([hurt, lost], least) =
        ([EventKind::Hurt, EventKind::Lost].map(|it| bot.count(it)), bot.least_health);
    let Totals { kills, treasures, secrets, seconds, .. } = session.game().totals();
    println!(
        "{}: {seconds:.0} s, kills {kills}, treasure {treasures}, secrets {secrets}; hurt {hurt} times, least health {least}, {lost} deaths",
        session.game().world().name
    );
    lost
}

#[test]
fn a_scripted_player_wins_the_campaign_on_normal_and_finds_everything() {
    let saves = Scratch::new();
    let mut game = launch(saves.path("saves"));
    assert_eq!(game.settings().difficulty, Difficulty::Normal);
    game.type_keys("P Home Enter Enter");
    for level in CAMPAIGN {
        assert!(level.contains(&game.game().world().name), "{level}");
        assert_eq!(finish(&mut game, true), 0);
        let Totals { treasures, secrets, .. } = game.game().totals();
        assert_eq!((treasures.done, secrets.done), (treasures.total, secrets.total), "{level}");
        assert!(says(&mut game, &secrets.to_string()));
        assert_eq!(says(&mut game, "The end"), level == CAMPAIGN[5]);
        assert_eq!(says(&mut game, "over."), level == CAMPAIGN[5], "the ending is shown whole");
        game.type_keys("Enter");
    }
    assert!(says(&mut game, "The Long Winter is over") && says(&mut game, "secrets 15 of 15"));
    let mut later = launch(saves.path("saves"));
    later.type_keys("P Home Enter Up Up");
    assert!(says(&mut later, "Your best: kills"), "the last level's result is kept");
}

#[test]
fn the_campaign_goes_on_from_the_first_level_not_finished() {
    let saves = Scratch::new();
    let mut first = launch(saves.path("saves"));
    first.type_keys("P Home Enter Down Enter");
    assert!(says(&mut first, "Finish the level before it"));
    first.type_keys("Up Enter");
    finish(&mut first, false);
    first.answer_requests();

    let mut second = launch(saves.path("saves"));
    second.type_keys("P Home Enter Enter");
    assert_eq!(second.game().world().name, "2-Ramparts");

    let mut third = launch(saves.path("saves"));
    assert_eq!(third.host.offer_campaign(&mut third.session, true), None);
    third.type_keys("Enter");
    assert_eq!(third.game().world().name, "1-Gatehouse", "a new game forgets it");
}

#[test]
fn the_campaign_has_no_faults_and_no_enemy_sees_a_start() {
    let run = Scratch::new().run(&format!("check --json {}", project("maps/campaign").display()));
    assert_eq!(run.exits(0).stdout.matches(r#""diagnostics":[]"#).count(), CAMPAIGN.len());
    for level in CAMPAIGN {
        let mut session = session(&world_at(&project("maps").join(level)));
        (0..20).for_each(|_| session.advance(0.1));
        assert!(session.game().actors(0).iter().all(|actor| !actor.is_awake()), "{level}");
    }
}

/// For authors: `CUB3D_MAP=level.cub cargo test --test suite any_level -- --ignored --nocapture`.
#[test]
#[ignore = "needs a map"]
fn any_level_can_be_finished() {
    let world = world_at(Path::new(&std::env::var_os("CUB3D_MAP").expect("CUB3D_MAP names a map")));
    for (difficulty, is_thorough) in
        [(Difficulty::Normal, false), (Difficulty::Normal, true), (Difficulty::Hard, true)]
    {
        print!("{}, {}: ", difficulty.name(), if is_thorough { "thorough" } else { "hasty" });
        let mut session = Session::new(
            world.clone(),
            world.start,
            Settings { difficulty, ..Settings::default() },
        );
        finish(&mut session, is_thorough);
        assert!(session.is_covered(), "the exit's page is open");
    }
}
