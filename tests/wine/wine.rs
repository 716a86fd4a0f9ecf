//! Starting the Windows build.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use crate::desktop::Desktop;
use crate::game::{Game, folder_with};

/// Wine's stand-in for a Windows disk. It is slow to make, and so is kept between runs.
const PREFIX: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/wine");

/// A prefix serves one display at a time, so tests take turns.
pub struct Wine {
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    pub fn take_turn() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self { _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    /// Plays `map`, in a folder that also has a map of `grid`, with no saves and no settings.
    pub fn play(&self, map: &str, grid: &str) -> Game {
        let desktop = Desktop::start(&[]);
        let library = Path::new(PREFIX).join("drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            run(in_prefix(&mut desktop.command("wineboot")).arg("--init"));
            let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/wine/process_prng.c");
            run(Command::new("x86_64-w64-mingw32-gcc")
                .args([source, "-shared", "-ladvapi32", "-o"])
                .arg(library));
        }
        app_data().for_each(|folder| drop(fs::remove_dir_all(folder)));
        let program = env::var("CUB3D_EXE").expect("CUB3D_EXE names the Windows build");
        let mut command = desktop.command("wine");
        in_prefix(&mut command).arg(fs::canonicalize(program).unwrap()).arg(map);
        let game = Game::launch(desktop, folder_with(grid), command);
        game.wait_until("the first frame is shown", |view| view.0.get(320, 400) << 8 != 0);
        game
    }

    /// The text of the settings file, once there is one.
    pub fn settings(&self) -> Option<String> {
        app_data().find_map(|folder| fs::read_to_string(folder.join("settings.toml")).ok())
    }
}

impl Drop for Wine {
    /// Ends all of Wine's processes, which would otherwise hold on to the last display.
    fn drop(&mut self) {
        for flag in ["--kill", "--wait"] {
            let _ = in_prefix(&mut Command::new("wineserver")).arg(flag).status();
        }
    }
}

/// `%APPDATA%\cub3d`, for each user.
fn app_data() -> impl Iterator<Item = PathBuf> {
    let users = fs::read_dir(Path::new(PREFIX).join("drive_c/users")).unwrap();
    users.map(|user| user.unwrap().path().join("AppData/Roaming/cub3d"))
}

fn in_prefix(command: &mut Command) -> &mut Command {
    // With these off, Wine neither offers to install .NET and a browser, nor adds to the user's menus.
    let disabled = "mscoree=;mshtml=;winemenubuilder.exe=";
    command.envs([("WINEPREFIX", PREFIX), ("WINEDEBUG", "-all"), ("WINEDLLOVERRIDES", disabled)])
}

fn run(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}
