//! Tells and shows the player what has happened in the game.

use std::sync::Arc;

use super::Session;
use crate::game::{Event, Totals};
use crate::render::hud::{Caption, Flash, Tone};
use crate::world::LinkKind;
use crate::world::quest::{Item, Quest};

impl Session {
    pub(super) fn react(&mut self, event: Event) {
        let world = Arc::clone(self.game.world());
        match (event, &world.quest) {
            (Event::Reached(goal), _) => self.announce(Caption::new(
                Tone::Good,
                &self.game.level().goals[goal].announcement,
                "",
            )),
            (Event::Travelled(kind), _) => {
                self.flash =
                    Flash::new(if kind == LinkKind::Teleporter { 0xc8_ff_d8 } else { 0 }, 1.0);
                if world.levels.len() > 1 {
                    self.announce(Caption::new(Tone::Plain, &self.game.level().name, ""));
                }
            }
            (_, Some(quest)) => self.react_in_quest(event, quest),
            (_, None) => {}
        }
    }

    fn react_in_quest(&mut self, event: Event, quest: &Quest) {
        let kind = |foe: usize| if quest.foes[foe].is_big { "boss" } else { "miniboss" };
        match event {
            Event::Opened(index) => {
                let (heading, body) = match quest.chests[index].contents {
                    Item::Map => {
                        ("You found the Map", "[M] shows every floor; PgUp and PgDn turn the pages")
                    }
                    Item::Compass => (
                        "You found the Compass",
                        "the maps now show the chests and bosses that remain",
                    ),
                    Item::Healing => ("You found a potion", "your hearts are full"),
                    Item::Treasure => ("You found a treasure", ""),
                };
                self.flash = Flash::new(0xff_e0_80, 0.35);
                self.announce(Caption::new(Tone::Good, heading, body));
                self.save_progress(quest.chests[index].variable.clone());
            }
            Event::Woke(foe) => {
                let advice = "X or a click swings your sword. Step back when it winds up.";
                self.announce(Caption::new(Tone::Wary, format!("The {} wakes", kind(foe)), advice));
            }
            Event::Struck => {
                self.flash = Flash::new(0xff_ff_ff, 0.12);
                self.status.dismiss_notice();
            }
            Event::Hurt => self.flash = Flash::new(0xe0_10_10, 0.6),
            Event::Beaten(foe) => {
                self.flash = Flash::new(0xff_ff_ff, 0.7);
                self.announce(Caption::new(Tone::Good, format!("The {} is beaten", kind(foe)), ""));
                self.save_progress(quest.foes[foe].variable.clone());
            }
            Event::Lost => {
                self.flash = Flash::new(0x40_00_00, 2.5);
                self.announce(Caption::new(
                    Tone::Bad,
                    "You were beaten",
                    "You wake at the entrance, with all that you had found.",
                ));
            }
            Event::Won => self.show_victory(),
            Event::Reached(_) | Event::Travelled(_) => {}
        }
    }

    pub(super) fn show_victory(&mut self) {
        let Some((quest, adventure)) = self.game.adventure() else { return };
        let Totals { chests, foes, treasures, seconds } = adventure.totals(quest);
        let heading = format!("Victory in {}:{:02}", seconds as u64 / 60, seconds as u64 % 60);
        let totals = format!(
            "Chests {} of {}, bosses {} of {}, treasures {treasures}",
            chests.0, chests.1, foes.0, foes.1
        );
        let mut caption = Caption::new(Tone::Good, heading, totals);
        caption.add_line(if quest.sequel.is_some() {
            "[J] goes to the next dungeon."
        } else {
            "--new-game starts afresh."
        });
        self.status.announce_for(caption, 20.0);
    }
}
