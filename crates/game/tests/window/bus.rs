//! A private accessibility bus, and what a screen reader on it would hear.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};

use tempfile::TempDir;

use crate::desktop::{PATIENCE, Process, eventually};

pub struct Bus {
    /// What the game needs in order to find it.
    pub session: String,
    address: String,
    signals: Receiver<String>,
    /// The name of what has the focus.
    pub focus: String,
    announcements: Vec<String>,
    // The launcher takes its bus down as soon as the session's has gone.
    _processes: [Process; 2],
    _launcher: std::thread::JoinHandle<()>,
    _folder: TempDir,
}

/// The first string in a message, as the D-Bus tools print it.
fn first_string(message: &str) -> Option<&str> {
    let (_, rest) = message.split_once("string \"")?;
    Some(rest.split_once("\"\n")?.0)
}

fn call(bus: &str, arguments: &[&str]) -> Option<String> {
    let mut send = Command::new("dbus-send");
    let reply = send.args([&format!("--bus={bus}"), "--print-reply"]).args(arguments).output();
    first_string(&String::from_utf8_lossy(&reply.ok()?.stdout)).map(str::to_owned)
}

impl Bus {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--session", "--print-address"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut daemon = Process(daemon.spawn().expect("dbus-daemon is installed"));
        let session =
            BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();

        let mut launcher = Command::new("/usr/libexec/at-spi-bus-launcher");
        launcher
            .args(["--launch-immediately", "--a11y=1", "--screen-reader=1"])
            .env_remove("DISPLAY");
        launcher.env("DBUS_SESSION_BUS_ADDRESS", &session).env("GSETTINGS_BACKEND", "memory");
        launcher.env("XDG_RUNTIME_DIR", folder.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let launcher =
            std::thread::spawn(move || _ = launcher.status().expect("at-spi2-core is installed"));
        // Asking the launcher before it has its name would start a second one.
        let owner = ["--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.GetNameOwner"];
        eventually("the bus", || {
            call(&session, &[&owner[..], &["string:org.a11y.Bus"]].concat()).is_some()
        });
        let address =
            call(&session, &["--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"])
                .unwrap();

        let mut monitor = Command::new("dbus-monitor");
        monitor.args(["--address", &address, "interface=org.a11y.atspi.Event.Object"]);
        let mut monitor = Process(monitor.stdout(Stdio::piped()).spawn().unwrap());
        let mut lines =
            BufReader::new(monitor.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        lines.find(|line| line.contains("NameLost"));
        let (sender, signals) = mpsc::channel();
        std::thread::spawn(move || {
            let mut signal = String::new();
            for line in lines {
                signal += &format!("{line}\n");
                // Each ends with its table of properties.
                if line == "   ]" && sender.send(std::mem::take(&mut signal)).is_err() {
                    return;
                }
            }
        });
        let (focus, announcements) = Default::default();
        Self {
            session,
            address,
            signals,
            focus,
            announcements,
            _processes: [daemon, monitor],
            _launcher: launcher,
            _folder: folder,
        }
    }

    pub fn listen_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            let signal = self.signals.recv_timeout(PATIENCE).unwrap_or_else(|_| {
                panic!("heard no {what}, but “{}” and {:?}", self.focus, self.announcements)
            });
            let signal = &signal[signal.rfind("signal time=").unwrap_or(0)..];
            let field =
                |name| signal.split([' ', ';']).find_map(|it| it.strip_prefix(name)).unwrap();
            let value = || first_string(&signal[signal.find("variant")?..]);
            if signal.contains("member=Announcement") {
                self.announcements.extend(value().unwrap().lines().map(str::to_owned));
            } else if signal.contains("\"focused\"\n   int32 1") {
                let (destination, path) = (format!("--dest={}", field("sender=")), field("path="));
                let get = "org.freedesktop.DBus.Properties.Get";
                let name =
                    [&destination, path, get, "string:org.a11y.atspi.Accessible", "string:Name"];
                // It may have gone already, and then the focus has moved again.
                self.focus = call(&self.address, &name).unwrap_or(self.focus.clone());
            }
        }
    }

    /// Waits for an announcement with one of `words`, and forgets all up to it.
    pub fn hear(&mut self, words: &[&str]) -> String {
        let find = |bus: &Self| {
            bus.announcements.iter().position(|heard| words.iter().any(|it| heard.contains(it)))
        };
        self.listen_until(&format!("{words:?}"), |bus| find(bus).is_some());
        let last = find(self).unwrap();
        eprintln!("{}", self.announcements[..=last].join("\n"));
        self.announcements.drain(..=last).next_back().unwrap()
    }
}
