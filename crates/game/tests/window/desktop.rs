//! A private X server, the real program on it, and xdotool to play it with.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use puzzle_core::Cell;
use tempfile::TempDir;

/// Only keeps a broken test from hanging.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Killed when dropped, as a crash would kill it.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: Process,
    /// Software rendering takes every core, so the tests take turns.
    _turn: MutexGuard<'static, ()>,
    display: String,
    home: TempDir,
}

pub struct Running<'a> {
    _process: Process,
    desktop: &'a Desktop,
    log: Receiver<String>,
    /// The board's left, its top, and the side of a cell.
    geometry: [f32; 3],
}

const POPSLIDE: &str = env!("CARGO_BIN_EXE_popslide");

pub fn popslide(home: &Path) -> Command {
    program(Path::new(POPSLIDE), home)
}

fn program(path: &Path, home: &Path) -> Command {
    let mut command = Command::new(path);
    command
        .current_dir(home)
        .env("POPSLIDE_HOME", home)
        .env("RUST_LOG", "info,view=debug")
        .env("LANGUAGE", "en");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
    command
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Desktop {
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x1000x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            _server: server,
            _turn: turn,
            display: format!(":{number}"),
            home: TempDir::new().unwrap(),
        }
    }

    /// The entries that are stored of this kind, such as `Finish`, as an export has them.
    pub fn stored(&self, kind: &str) -> String {
        let export =
            popslide(self.home.path()).args(["progress", "--export", "export.txt"]).output();
        assert!(export.unwrap().status.success());
        let entries = std::fs::read_to_string(self.home.path().join("export.txt")).unwrap();
        entries.lines().filter(|line| line.contains(kind)).collect()
    }

    pub fn games(&self) -> String {
        self.stored("Some(Game(")
    }

    pub fn command(&self) -> Command {
        let mut command = popslide(self.home.path());
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn start(&self, arguments: &[&str]) -> Running<'_> {
        self.run(self.command().args(arguments))
    }

    /// `cargo test` builds the examples too.
    pub fn start_example(&self, name: &str, arguments: &[&str]) -> Running<'_> {
        let path = Path::new(POPSLIDE).with_file_name("examples").join(name);
        self.run(program(&path, self.home.path()).env("DISPLAY", &self.display).args(arguments))
    }

    pub fn run(&self, command: &mut Command) -> Running<'_> {
        let mut process = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let (lines, log) = mpsc::channel();
        let stderr = BufReader::new(process.0.stderr.take().unwrap());
        std::thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
        });
        eventually("the window", || {
            self.try_xdotool(
                "search --onlyvisible --name ^Popslide windowmove 0 0 windowfocus --sync",
            )
        });
        Running { _process: process, desktop: self, log, geometry: [0.0; 3] }
    }

    fn try_xdotool(&self, arguments: &str) -> bool {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(arguments.split_whitespace()).env("DISPLAY", &self.display);
        xdotool.status().expect("xdotool is installed").success()
    }
}

impl Running<'_> {
    pub fn xdotool(&self, arguments: &str) {
        assert!(self.desktop.try_xdotool(arguments), "xdotool {arguments}");
    }

    /// The next line of the log that has `words`, from there to its end.
    pub fn logged(&self, words: &str) -> String {
        loop {
            let line = self
                .log
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|error| panic!("no “{words}”: {error}"));
            eprintln!("{line}");
            if let Some(start) = line.find(words) {
                return line[start..].to_owned();
            }
        }
    }

    pub fn wait_for_rest(&self, moves: usize) {
        self.logged(&format!("at rest after {moves} moves"));
    }

    /// Takes the last of `moves` back and makes it again, and waits until it is drawn.
    pub fn undo_and_redo(&self, moves: usize) {
        self.wait_for_rest(moves);
        self.xdotool("key ctrl+z");
        self.wait_for_rest(moves - 1);
        self.xdotool("key ctrl+y");
        self.wait_for_rest(moves);
    }

    /// Waits for a board, and returns the moves that it starts with.
    pub fn board(&mut self, puzzle: &str) -> usize {
        let line = self.logged(&format!("started puzzle={puzzle}"));
        let field = |name| {
            line.split(' ').find_map(|field| field.strip_prefix(name)?.parse::<f32>().ok()).unwrap()
        };
        self.geometry = ["left=", "top=", "cell="].map(field);
        field("moves=") as usize
    }

    /// A click on one cell, or a drag through several.
    pub fn stroke(&self, cells: &[Cell]) {
        let [left, top, side] = self.geometry;
        let go = |cell: &Cell| {
            format!(
                "mousemove {:.0} {:.0} ",
                left + (cell.column as f32 + 0.5) * side,
                top + (cell.row as f32 + 0.5) * side
            )
        };
        self.xdotool(&format!(
            "{} mousedown 1 {} mouseup 1",
            go(&cells[0]),
            cells[1..].iter().map(go).collect::<String>()
        ));
    }
}
