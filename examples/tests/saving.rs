//! Saving and loading in plain lines. What both games share is tested in both.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Stdio,
};

use crate::{
    folder::Folder,
    pipes::{Run, assert_contains, command, run_in},
};

/// A game for people only, and two moves in it that a save spells as they are typed.
pub(crate) struct Program {
    pub(crate) start: &'static str,
    pub(crate) first_move: &'static str,
    pub(crate) second_move: &'static str,
}

pub(crate) const BOTH_GAMES: [Program; 2] = [
    Program {
        start: "checkers --second human",
        first_move: "11-15",
        second_move: "24-20",
    },
    Program {
        start: "square --players Ann,Bo,Cy",
        first_move: "Sc3",
        second_move: "Sd4",
    },
];

pub(crate) const LEFT_UNSAVED: &str = "left with unsaved moves";

impl Program {
    fn run(&self, folder: &Folder, flags: &str, input: &str) -> Run {
        run_in(folder, &format!("{} {flags}", self.start), input)
    }

    /// Saves a game of one move under this name, and returns the file's text.
    pub(crate) fn make_save(&self, folder: &Folder, name: &str) -> String {
        let game = self.run(folder, &format!("--save '{name}'"), self.first_move);
        assert_eq!(game.status, 0, "{game:?}");
        folder.read(name)
    }

    /// Starts a game, lets `meanwhile` act once the board is shown, and then types the input.
    fn run_around(&self, folder: &Folder, flags: &str, meanwhile: impl Fn(), input: &str) -> Run {
        let mut child = command(folder, &format!("{} {flags}", self.start))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("to move")));
        meanwhile();
        let mut keyboard = child.stdin.take().unwrap();
        keyboard.write_all(input.as_bytes()).unwrap();
        drop(keyboard);
        child.wait_with_output().unwrap().into()
    }
}

#[track_caller]
fn assert_refused(run: &Run, reason: &str) {
    assert_eq!(run.status, 2, "{run:?}");
    assert_contains(&run.err, reason);
    assert_eq!(run.out, "");
}

fn set_read_only(path: impl AsRef<Path>) {
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn an_earlier_save_is_moved_to_a_free_name_and_resumes_from_there() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let earlier = program.make_save(&folder, "my game.sav");
        folder.write("my game-1.sav", "taken");

        let fresh = program.run(&folder, "--save 'my game.sav'", "");
        assert_eq!(fresh.status, 0);
        assert_contains(&fresh.err, "moved to my game-2.sav");
        assert_eq!(folder.read("my game-2.sav"), earlier);
        assert_eq!(folder.read("my game-1.sav"), "taken");
        assert!(!folder.read("my game.sav").contains(program.first_move));

        let (_, resume) = fresh.err.split_once("Resume it with: ").unwrap();
        assert_eq!(run_in(&folder, resume, program.second_move).err, "");
        assert_contains(&folder.read("my game-2.sav"), program.first_move);
        assert_contains(&folder.read("my game-2.sav"), program.second_move);
        assert_eq!(folder.names().len(), 3);
    }
}

#[test]
fn a_save_is_moved_aside_when_another_file_was_loaded() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        program.make_save(&folder, "a");
        let earlier = program.make_save(&folder, "b");
        program.run(&folder, "--load a --save b", program.second_move);
        assert_eq!(folder.read("b-1"), earlier);
        assert!(!folder.read("a").contains(program.second_move));
    }
}

#[test]
fn other_files_are_refused_by_flag_and_by_command() {
    let [checkers, square] = &BOTH_GAMES;
    for (program, other) in [(checkers, square), (square, checkers)] {
        let folder = Folder::new();
        let own = program.make_save(&folder, "own");
        let files: [Vec<u8>; 9] = [
            "Buy milk.\n".into(),
            "Meet at 11-15.\n".into(),
            "5 . 10\n. 20 .\n10 . 5\n".into(),
            "{\"version\": 1}".into(),
            "[White \"Ann\"]\n[Black \"Bo\"]\n1. 11-15 *\n".into(),
            b"\x89PNG\r\n\x1a\n\0\0".into(),
            own.repeat(2).into(),
            format!("{own}My notes on this game.\n").into(),
            other.make_save(&folder, "other").into(),
        ];
        for bytes in files {
            folder.write("file", &bytes);
            assert_refused(&program.run(&folder, "--save file", ""), "another file");
            let typed = program.run(&folder, "", "save file");
            assert_contains(&typed.err, "cannot save to file");
            assert_eq!(fs::read(folder.join("file")).unwrap(), bytes);
            assert_eq!(folder.names(), ["file", "other", "own"]);
        }
    }
}

#[test]
fn an_empty_file_is_used_and_a_folder_is_not() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        folder.write("empty", "");
        assert_contains(&program.make_save(&folder, "empty"), program.first_move);
        assert_refused(&program.run(&folder, "--save .", ""), "not a file");
        assert_eq!(folder.names(), ["empty"]);
    }
}

#[test]
fn a_read_only_save_is_loaded_but_never_written() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let saved = program.make_save(&folder, "game");
        set_read_only(folder.join("game"));
        for flags in ["--save game", "--load game --save game"] {
            assert_refused(&program.run(&folder, flags, ""), "read-only");
        }
        let typed = program.run(&folder, "--load game", "save game");
        assert_eq!(typed.status, 0);
        assert_contains(&typed.err, "read-only");
        assert_eq!(folder.read("game"), saved);
        assert_eq!(folder.names(), ["game"]);
    }
}

#[test]
fn a_file_that_changed_meanwhile_is_left_and_the_game_is_kept_beside_it() {
    for program in BOTH_GAMES {
        for flags in ["--save game", "--load game --save game"] {
            let folder = Folder::new();
            if flags.starts_with("--load") {
                program.run(&folder, "--save game", "");
            }
            // The change keeps the file's length.
            let edit = || folder.write("game", folder.read("game").to_uppercase());
            let moves = format!("{}\n{}\nsave", program.first_move, program.second_move);
            let game = program.run_around(&folder, flags, edit, &moves);
            assert_eq!(game.status, 0);
            assert_contains(&game.err, "another program has changed it");
            assert_contains(&game.out, "Saved to game-1.");
            assert_eq!(folder.read("game"), folder.read("game").to_uppercase());
            assert_contains(&folder.read("game-1"), program.second_move);
            assert_eq!(folder.names(), ["game", "game-1"]);
        }
    }
}

#[test]
fn the_save_command_refuses_a_loaded_file_that_changed_meanwhile() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let edited = program.make_save(&folder, "game") + "\n";
        let edit = || folder.write("game", &edited);
        let game = program.run_around(&folder, "--load game", edit, "save game");
        assert_contains(&game.err, "another program has changed it");
        assert_eq!(folder.read("game"), edited);
    }
}

#[test]
fn a_file_that_became_read_only_meanwhile_is_left() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let protect = || set_read_only(folder.join("game"));
        let moves = format!("{}\n{}", program.first_move, program.second_move);
        program.run_around(&folder, "--save game", protect, &moves);
        assert!(!folder.read("game").contains(program.first_move));
        assert_contains(&folder.read("game-1"), program.second_move);
    }
}

#[test]
fn a_file_that_was_deleted_meanwhile_is_written_again() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let delete = || fs::remove_file(folder.join("game")).unwrap();
        program.run_around(&folder, "--save game", delete, program.first_move);
        assert_contains(&folder.read("game"), program.first_move);
    }
}

#[test]
fn leaving_rescues_a_game_whose_file_was_replaced_after_the_last_move() {
    for program in BOTH_GAMES {
        for leaving in ["quit", "new"] {
            let folder = Folder::new();
            let saved = program.make_save(&folder, "game");
            let replace = || folder.write("game", "Buy milk.");
            let game = program.run_around(&folder, "--load game --save game", replace, leaving);
            assert_contains(&game.err, "now saved to game-1.");
            assert_eq!(folder.read("game"), "Buy milk.");
            assert_eq!(folder.read("game-1"), saved);
        }
    }
}

#[test]
fn reloading_takes_up_the_changes_of_another_program() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let other = program.make_save(&folder, "other");
        let replace = || folder.write("game", &other);
        let input = format!("load game\n{}", program.second_move);
        let game = program.run_around(&folder, "--save game", replace, &input);
        assert_eq!(game.err, "");
        assert_contains(&folder.read("game"), program.first_move);
        assert_contains(&folder.read("game"), program.second_move);
    }
}

#[test]
fn a_game_goes_on_when_its_folder_is_gone_and_can_be_saved_elsewhere() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let play_without_folder = |input: &str| {
            fs::create_dir(folder.join("disk")).unwrap();
            let remove = || fs::remove_dir_all(folder.join("disk")).unwrap();
            program.run_around(&folder, "--save disk/game", remove, input)
        };
        let lost = play_without_folder(program.first_move);
        assert_eq!(lost.status, 2);
        assert_contains(&lost.out, LEFT_UNSAVED);

        let input = format!("{}\nsave game\n{}", program.first_move, program.second_move);
        let rescued = play_without_folder(&input);
        assert_eq!(rescued.status, 0);
        assert_contains(&rescued.err, "cannot save to disk");
        assert_contains(&folder.read("game"), program.second_move);
    }
}

#[test]
fn a_copy_is_updated_only_on_request() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let Program {
            first_move,
            second_move,
            ..
        } = program;
        let input = format!("save copy\n{first_move}\nsave ./copy\n{second_move}");
        program.run(&folder, "--save game", &input);
        assert_contains(&folder.read("copy"), first_move);
        assert!(!folder.read("copy").contains(second_move));
        assert_contains(&folder.read("game"), second_move);
        assert_eq!(folder.names(), ["copy", "game"]);
    }
}

#[test]
fn a_new_game_never_overwrites_the_last_one() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let saved = program.make_save(&folder, "game");
        let flags = "--load game --save game";
        let game = program.run(&folder, flags, &format!("new\n{}", program.first_move));
        assert_contains(&game.out, "The last game stays in game.");
        assert_contains(&game.out, LEFT_UNSAVED);
        assert_eq!(folder.read("game"), saved);

        program.run(&folder, flags, "new\nsave game");
        assert_eq!(folder.read("game-1"), saved);
        assert!(!folder.read("game").contains(program.first_move));
    }
}

#[test]
fn loading_the_save_file_keeps_it_up_to_date() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let input = format!(
            "{}\nload ./game\n{}",
            program.first_move, program.second_move
        );
        program.run(&folder, "--save game", &input);
        assert_contains(&folder.read("game"), program.second_move);
        assert_eq!(folder.names(), ["game"]);
    }
}

#[test]
fn every_way_of_leaving_says_so_if_and_only_if_moves_are_unsaved() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        program.make_save(&folder, "other");
        let count_warnings = |flags: &str, input: &str| {
            let game = program.run(&folder, flags, input);
            assert_eq!(game.status, 0);
            assert!(!game.last_line().contains(LEFT_UNSAVED));
            game.out.matches(LEFT_UNSAVED).count()
        };
        for leaving in ["", "quit", "new", "load other", "load missing", "resign"] {
            let input = format!("{}\n{leaving}", program.first_move);
            assert_eq!(count_warnings("", &input), 1, "{leaving}");
            assert_eq!(count_warnings("--save game", &input), 0, "{leaving}");
        }
        assert_eq!(count_warnings("", "new\nload other\nquit"), 0);
    }
}

#[cfg(unix)]
mod unix {
    use std::{
        fs::Permissions,
        os::unix::fs::{PermissionsExt, symlink},
        process::Command,
    };

    use super::*;

    #[test]
    fn a_link_stays_and_the_file_behind_it_is_looked_after() {
        for program in BOTH_GAMES {
            let folder = Folder::new();
            fs::create_dir(folder.join("saves")).unwrap();
            symlink("saves/game", folder.join("link")).unwrap();
            program.make_save(&folder, "link");
            program.run(
                &folder,
                "--load saves/game --save link",
                program.second_move,
            );
            let earlier = folder.read("saves/game");
            assert_contains(&earlier, program.second_move);

            program.run(&folder, "--save link", "");
            assert_eq!(folder.read("saves/game-1"), earlier);
            assert!(folder.join("link").is_symlink());

            folder.write("saves/game", "Buy milk.");
            assert_refused(&program.run(&folder, "--save link", ""), "another file");
            symlink("loop", folder.join("loop")).unwrap();
            assert_refused(&program.run(&folder, "--save loop", ""), "form a loop");
        }
    }

    #[test]
    fn a_private_save_stays_private() {
        for program in BOTH_GAMES {
            let folder = Folder::new();
            program.make_save(&folder, "game");
            fs::set_permissions(folder.join("game"), Permissions::from_mode(0o600)).unwrap();
            program.run(&folder, "--load game --save game", program.second_move);
            let permissions = fs::metadata(folder.join("game")).unwrap().permissions();
            assert_eq!(permissions.mode() & 0o777, 0o600);
        }
    }

    #[test]
    fn a_read_only_folder_is_refused() {
        for program in BOTH_GAMES {
            let folder = Folder::new();
            program.make_save(&folder, "game");
            set_read_only(&folder);
            for flags in ["--save new", "--save game", "--load game --save game"] {
                assert_refused(&program.run(&folder, flags, ""), "read-only");
            }
            assert_eq!(folder.names(), ["game"]);
            fs::set_permissions(&folder, Permissions::from_mode(0o700)).unwrap();
        }
    }

    #[test]
    fn a_pipe_is_written_to_if_it_has_a_reader_and_refused_if_not() {
        for program in BOTH_GAMES {
            let folder = Folder::new();
            let game = program.run(&folder, "--save /dev/stderr", program.first_move);
            assert_eq!(game.status, 0);
            assert_contains(&game.err, program.first_move);

            let made = Command::new("mkfifo").arg(folder.join("pipe")).status();
            assert!(made.unwrap().success());
            assert_refused(&program.run(&folder, "--save pipe", ""), "cannot save");
        }
    }
}
