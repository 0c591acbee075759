//! A private repository as a `Storage`.
//!
//! Each club has a branch of its own, so that an erasure replaces the history of nothing else. It
//! holds `head.json`, and the rows in numbered files, one to a line: the key, a space and the text.
//! New rows go into the last file, so that a week's results are a small upload.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::git::{self, Branch, Git, NewCommit, Snapshot};
use super::{Api, Failure, GitCache, Http, Remedy, RepositoryName};
use crate::club::Id;
use crate::store::{Storage, StoredClub, StoredRow, Write, WriteOutcome};

const BRANCH_PREFIX: &str = "escalafon-";
const HEAD_FILE: &str = "head.json";
const ROWS_FILE_PREFIX: &str = "changes-";
/// A file that is this long gets no more rows.
const ROWS_FILE_BYTES: usize = 128 * 1024;

pub struct GitHubStorage<'a, H> {
    pub api: Api<'a, H>,
    pub cache: &'a GitCache,
    /// The repository of the club's site, which must never get its private record.
    pub site: Option<&'a RepositoryName>,
}

fn rows_file(number: u32) -> String {
    format!("{ROWS_FILE_PREFIX}{number}.txt")
}

fn rows_file_number(name: &str) -> Option<u32> {
    let number = name.strip_prefix(ROWS_FILE_PREFIX)?.strip_suffix(".txt")?;
    number
        .parse()
        .ok()
        .filter(|&number| rows_file(number) == name)
}

/// A damaged line becomes a row with no text, which the reader counts as unreadable.
fn key_and_text(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

/// The files that a write changes, from the files as they are. Both are by number.
fn changed_files(stored: &BTreeMap<u32, Rc<str>>, write: &Write) -> BTreeMap<u32, String> {
    let put = write.put.iter().map(|row| row.key.as_str());
    let dropped: FxHashSet<&str> = put.chain(write.delete.iter().map(String::as_str)).collect();
    let without_dropped = |text: &str| -> String {
        let kept = text
            .lines()
            .filter(|line| !dropped.contains(key_and_text(line).0));
        kept.flat_map(|line| [line, "\n"]).collect()
    };
    let mut files: BTreeMap<u32, String> = stored
        .iter()
        .map(|(&number, text)| (number, without_dropped(text)))
        .collect();
    let last_filled = files.iter().rfind(|(_, text)| !text.is_empty());
    let mut last = last_filled.map_or(1, |(&number, _)| number);
    for row in &write.put {
        let is_full = |text: &String| text.len() >= ROWS_FILE_BYTES;
        if files.get(&last).is_some_and(is_full) {
            last += 1;
        }
        let file = files.entry(last).or_default();
        file.extend([&row.key, " ", &row.text, "\n"]);
    }
    files.retain(|number, text| stored.get(number).is_none_or(|stored| **stored != **text));
    files
}

impl<H: Http> GitHubStorage<'_, H> {
    fn git(&self, club: Id) -> Git<'_, H> {
        Git {
            api: &self.api,
            cache: self.cache,
            branch: format!("{BRANCH_PREFIX}{club}"),
        }
    }

    /// Anyone with access can make a repository public at any time, so every write asks again.
    pub async fn check_is_private(&self) -> Result<(), Failure> {
        let details = self.api.details().await?;
        let repository = self.api.name();
        // Pages is public even from a private repository.
        let is_a_site =
            details.has_pages || self.site.is_some_and(|site| site.is(&details.full_name));
        if !details.is_private() {
            Err(Remedy::ConnectAgain.because(msg!("github-not-private", repository = repository)))
        } else if is_a_site {
            Err(Remedy::ConnectAgain.because(msg!("github-is-a-site", repository = repository)))
        } else {
            Ok(())
        }
    }

    async fn snapshot(&self, club: Id) -> Result<Option<Rc<Snapshot>>, Failure> {
        Ok(match self.git(club).read_branch().await? {
            Branch::At(snapshot) => Some(snapshot),
            Branch::Missing | Branch::InEmptyRepository => None,
        })
    }

    /// A branch that has lost its head has an empty one, since the rows hold the whole club.
    async fn head_in(&self, club: Id, snapshot: &Snapshot) -> Result<String, Failure> {
        let head = self.git(club).text(snapshot, HEAD_FILE).await?;
        Ok(head.as_deref().unwrap_or("").into())
    }

    async fn rows_files(
        &self,
        club: Id,
        snapshot: &Snapshot,
    ) -> Result<BTreeMap<u32, Rc<str>>, Failure> {
        let mut files = BTreeMap::new();
        for name in snapshot.files.keys() {
            if let Some(number) = rows_file_number(name)
                && let Some(text) = self.git(club).text(snapshot, name).await?
            {
                files.insert(number, text);
            }
        }
        Ok(files)
    }
}

impl<H: Http> Storage for GitHubStorage<'_, H> {
    type Error = Failure;

    async fn heads(&self) -> Result<Vec<(Id, String)>, Failure> {
        let mut heads = Vec::new();
        for name in git::branches_after(&self.api, BRANCH_PREFIX).await? {
            if let Ok(club) = name.parse()
                && let Some(head) = self.head(club).await?
            {
                heads.push((club, head));
            }
        }
        Ok(heads)
    }

    async fn head(&self, club: Id) -> Result<Option<String>, Failure> {
        match self.snapshot(club).await? {
            Some(snapshot) => self.head_in(club, &snapshot).await.map(Some),
            None => Ok(None),
        }
    }

    async fn read(&self, club: Id) -> Result<Option<StoredClub>, Failure> {
        let Some(snapshot) = self.snapshot(club).await? else {
            return Ok(None);
        };
        let files = self.rows_files(club, &snapshot).await?;
        let lines = files.values().flat_map(|text| text.lines());
        let row = |(key, text): (&str, &str)| StoredRow {
            key: key.into(),
            text: text.into(),
        };
        Ok(Some(StoredClub {
            head: self.head_in(club, &snapshot).await?,
            rows: lines.map(key_and_text).map(row).collect(),
        }))
    }

    async fn write(&self, club: Id, write: Write<'_>) -> Result<WriteOutcome, Failure> {
        self.check_is_private().await?;
        let git = self.git(club);
        let base = match git.read_branch().await? {
            Branch::At(snapshot) => Some(snapshot),
            Branch::Missing => None,
            Branch::InEmptyRepository => {
                git.initialise("README.md", "# Escalafón\n").await?;
                None
            }
        };
        let (head, stored) = match &base {
            Some(base) => (
                Some(self.head_in(club, base).await?),
                self.rows_files(club, base).await?,
            ),
            None => (None, BTreeMap::new()),
        };
        if head.as_deref() != write.expected_head {
            return Ok(WriteOutcome::HeadChanged);
        }
        let mut changes = BTreeMap::from([(HEAD_FILE.into(), Some(write.head.into()))]);
        for (number, text) in changed_files(&stored, &write) {
            let content = (!text.is_empty()).then(|| text.into_bytes());
            changes.insert(rows_file(number), content);
        }
        let commit = NewCommit {
            base: base.as_deref(),
            changes,
            replaces_history: write.erases,
            progress: &|_| {},
        };
        Ok(match git.commit(commit).await? {
            Some(_) => WriteOutcome::Done,
            None => WriteOutcome::HeadChanged,
        })
    }

    async fn remove(&self, club: Id) -> Result<(), Failure> {
        self.git(club).delete_branch().await
    }
}
