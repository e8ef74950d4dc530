//! The database's file: its two tables, and what its errors mean.

use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, Params, TransactionBehavior};

use crate::platform::format::Problem;
use crate::platform::rows::{Batch, Row};

/// Raised whenever an older release could misread a row, so that it leaves the file alone.
const VERSION: u32 = 1;

/// `place` only ever rises, so a reader asks for what follows the last that it has seen. `epoch`
/// tells it when the file has been replaced, and `sum` finds damage that SQLite does not.
const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS entries (
        place INTEGER PRIMARY KEY AUTOINCREMENT,
        id INTEGER NOT NULL UNIQUE,
        is_current INTEGER NOT NULL,
        sum INTEGER NOT NULL,
        body TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS current ON entries (place) WHERE is_current;
    CREATE TABLE IF NOT EXISTS file AS SELECT random() AS epoch;
";

/// How long to wait for another copy of the game to finish its write.
const PATIENCE: Duration = Duration::from_secs(3);

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        let kind = match error.sqlite_error_code() {
            // The statements are ours, so one that does not fit the file finds it damaged.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => {
                return Self::damaged(error);
            }
            Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                io::ErrorKind::PermissionDenied
            }
            Some(ErrorCode::DatabaseBusy) => io::ErrorKind::ResourceBusy,
            Some(_) => io::ErrorKind::Other,
        };
        Self::Unreadable(io::Error::new(kind, error))
    }
}

pub(super) struct File(Connection);

/// Some rows as text, in the order in which they were added.
pub(super) struct Page {
    pub bodies: Vec<String>,
    pub last_place: Option<i64>,
    /// Whether any was left out for its sum.
    pub is_damaged: bool,
}

impl File {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(PATIENCE)?;
        match connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? {
            0 => {
                let transaction =
                    connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
                transaction.execute_batch(TABLES)?;
                transaction.pragma_update(None, "user_version", VERSION)?;
                transaction.commit()?;
            }
            VERSION => {}
            _ => return Err(Problem::Newer),
        }
        Ok(Self(connection))
    }

    pub fn epoch(&self) -> Result<i64, Problem> {
        Ok(self.0.query_row("SELECT epoch FROM file", [], |row| row.get(0))?)
    }

    pub fn renew_epoch(&self) -> Result<(), Problem> {
        Ok(self.0.execute_batch("UPDATE file SET epoch = random()")?)
    }

    /// The current rows, and the `latest` of all.
    pub fn first_rows(&self, latest: u32) -> Result<Page, Problem> {
        self.page(
            "SELECT place, sum, body FROM entries WHERE is_current UNION
             SELECT * FROM (SELECT place, sum, body FROM entries ORDER BY place DESC LIMIT ?1)",
            [latest],
        )
    }

    pub fn rows_after(&self, place: i64, count: u32) -> Result<Page, Problem> {
        let query = "SELECT place, sum, body FROM entries WHERE place > ?1 ORDER BY place LIMIT ?2";
        self.page(query, (place, count))
    }

    fn page(&self, query: &str, parameters: impl Params) -> Result<Page, Problem> {
        let mut page = Page { bodies: Vec::new(), last_place: None, is_damaged: false };
        let mut statement = self.0.prepare(query)?;
        let mut rows = statement.query(parameters)?;
        while let Some(row) = rows.next()? {
            page.last_place = Some(row.get(0)?);
            match (row.get::<_, u32>(1), row.get::<_, String>(2)) {
                (Ok(sum), Ok(body)) if crc32fast::hash(body.as_bytes()) == sum => {
                    page.bodies.push(body)
                }
                _ => page.is_damaged = true,
            }
        }
        Ok(page)
    }

    pub fn write<T: Row>(&mut self, batch: &Batch<T>) -> Result<(), Problem> {
        // Before the lock is taken, so that other copies wait no longer than they must.
        let bodies: Result<Vec<_>, _> =
            batch.add.iter().map(|row| ron::to_string(&**row)).collect();
        let bodies = bodies.map_err(|error| Problem::Unwritable(io::Error::other(error)))?;
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut add = transaction.prepare(
            "INSERT OR IGNORE INTO entries (id, is_current, sum, body) VALUES (?1, ?2, ?3, ?4)",
        )?;
        for (row, body) in batch.add.iter().zip(bodies) {
            let sum = crc32fast::hash(body.as_bytes());
            add.execute((row.id().cast_signed(), row.is_current(), sum, body))?;
        }
        let mut remove = transaction.prepare("DELETE FROM entries WHERE id = ?1")?;
        for id in &batch.remove {
            remove.execute([id.cast_signed()])?;
        }
        drop((add, remove));
        Ok(transaction.commit()?)
    }

    pub fn copy_to(&self, path: &Path) -> Result<(), Problem> {
        Ok(self.0.backup(rusqlite::MAIN_DB, path, None::<fn(_)>)?)
    }

    /// Reads all of it.
    pub fn is_sound(&self) -> bool {
        let verdict =
            self.0.pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0));
        verdict.is_ok_and(|verdict| verdict == "ok")
            && self.rows_after(0, u32::MAX).is_ok_and(|page| !page.is_damaged)
    }
}
