//! Preparing a match with the mouse.

use std::collections::BTreeSet;
use std::process::Command;

use tempfile::TempDir;

use crate::desktop::Desktop;
use crate::game::{BINARY, Game};
use crate::view::View;

const COLUMNS: u32 = 14;
const ROWS: u32 = 9;
const BOARD: &str = "map Ford\nwidth 14\nheight 9\nsolid D5-F6 A11\nwall east B9-D9 north G10-G12\n\
    forest H3\nsmoke E11\nthinwall B2+1/2+0 C4\nstart A A1\n";

const BACKGROUND: u32 = 0x14_16_20;

/// Where the board lies in the window, found from the picture alone.
struct Placed {
    corner: (u32, u32),
    side: f64,
}

impl Placed {
    fn find(view: &View) -> Self {
        let is_board = |x: u32, y: u32| view.0.get(x, y) & 0xff_ff_ff != BACKGROUND;
        let (x, y) = (200, 240);
        let left = (0..x).rfind(|&x| !is_board(x, y)).unwrap() + 1;
        let right = (x..640).find(|&x| !is_board(x, y)).unwrap();
        let top = (0..y).rfind(|&y| !is_board(x, y)).unwrap() + 1;
        Self { corner: (left, top), side: f64::from(right - left) / f64::from(COLUMNS) }
    }

    /// The pixel that is some way across a square such as `C4`.
    fn pixel(&self, square: &str, across: f64, down: f64) -> (u32, u32) {
        let row = f64::from(ROWS - 1 - u32::from(square.as_bytes()[0] - b'A')) + down;
        let column = square[1..].parse::<f64>().unwrap() - 1.0 + across;
        (self.corner.0 + (column * self.side) as u32, self.corner.1 + (row * self.side) as u32)
    }

    /// The squares that have kept their colours.
    fn unshaded(&self, before: &View, now: &View) -> BTreeSet<String> {
        let rows = (b'A'..).take(ROWS as usize).map(char::from);
        let squares = rows.flat_map(|row| (1..=COLUMNS).map(move |it| format!("{row}{it}")));
        let is_unchanged = |square: &String| {
            let corners = [(0.25, 0.25), (0.25, 0.75), (0.75, 0.25), (0.75, 0.75)];
            let pixels = corners.map(|(across, down)| self.pixel(square, across, down));
            pixels.iter().all(|&(x, y)| before.0.get(x, y) == now.0.get(x, y))
        };
        squares.filter(is_unchanged).collect()
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn clicked_squares_see_what_the_sight_command_says() {
    let (desktop, folder) = (Desktop::start(&[]), TempDir::new().unwrap());
    std::fs::write(folder.path().join("a.map"), BOARD).unwrap();
    std::fs::write(folder.path().join("walled.map"), format!("{BOARD}elemental_wall F8-G9\n"))
        .unwrap();
    let mut command = desktop.command(BINARY);
    command.arg("a.map");
    let game = Game::launch(desktop, folder, command);
    let click = |(x, y): (u32, u32), button: u8| {
        game.point(x as i32, y as i32);
        game.desktop.xdotool(&format!("click {button}"));
        game.point(630, 470);
    };
    game.wait_until("the first frame is shown", |view| view.0.get(320, 400) & 0xff_ff_ff != 0);
    click((320, 400), 3);
    game.wait_until("the board is open", |view| view.0.get(635, 475) & 0xff_ff_ff == BACKGROUND);
    let plain = game.wait_until_still();
    let board = Placed::find(&plain);

    let expect = |map: &str, area: &str, own: &[&str], ignored: &[&str]| {
        let said =
            Command::new(BINARY).arg("sight").arg(game.path(map)).args([area, "--json"]).output();
        let json: serde_json::Value = serde_json::from_slice(&said.unwrap().stdout).unwrap();
        let seen = json["visible"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let want: BTreeSet<String> = seen.chain(own.iter().copied()).map(String::from).collect();
        assert!((20..110).contains(&want.len()), "{want:?}");
        game.wait_until(&format!("the sight of {area} is shown"), |view| {
            let shown = board.unshaded(&plain, view);
            shown.symmetric_difference(&want).all(|square| ignored.contains(&square.as_str()))
        });
    };
    for square in ["E3", "C10", "H8", "E8"] {
        click(board.pixel(square, 0.5, 0.5), 1);
        expect("a.map", square, &[square], &[]);
    }
    click(board.pixel("F8", 0.5, 0.5), 3);
    expect("walled.map", "E8", &["E8"], &["F8", "F9", "G8", "G9"]);
    click(board.pixel("G9", 0.5, 0.5), 3);
    game.tap("b");
    expect("a.map", "E8-F9", &["E8", "E9", "F8", "F9"], &[]);
    assert_eq!(game.read("a.map"), BOARD);
}
