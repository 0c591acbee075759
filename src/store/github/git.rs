//! Reading a branch and committing to it, through the API's Git data calls.
//!
//! Blobs, trees and commits change nothing that anyone sees. Only the last call, which moves the
//! branch, does. So a commit that is cut short at any request is either whole or not there.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Api, Failure, Http, RepositoryName};
use crate::club::Id;

/// GitHub's limit on one file.
const MOST_FILE_BYTES: usize = 100 * 1024 * 1024;
/// Text sent with the tree saves a request for each file, and GitHub allows only 500 writes an
/// hour. But it also gives up on a request that takes it ten seconds.
const MOST_BYTES_WITH_TREE: usize = 1024 * 1024;
const PLAIN_FILE_MODE: &str = "100644";
/// What the Git data calls answer while a repository has no commit.
const EMPTY_REPOSITORY: u16 = 409;

/// One commit, and the top level of its tree.
pub struct Snapshot {
    pub commit: String,
    tree: String,
    /// The hash of each file and folder, by name.
    pub files: BTreeMap<String, String>,
}

pub enum Branch {
    At(Rc<Snapshot>),
    Missing,
    InEmptyRepository,
}

/// What one worker remembers between jobs. It is all kept by hash, so none of it goes stale.
#[derive(Default)]
pub struct GitCache {
    branches: RefCell<FxHashMap<(RepositoryName, String), CachedBranch>>,
    /// The blobs of a commit that was cut short, by repository and content, so that a second try
    /// goes on where the first stopped.
    uploaded: RefCell<FxHashMap<Id, String>>,
}

struct CachedBranch {
    snapshot: Rc<Snapshot>,
    /// Those of the snapshot's files that have been read, by hash.
    texts: FxHashMap<String, Rc<str>>,
}

pub struct NewCommit<'a> {
    /// `None` creates the branch.
    pub base: Option<&'a Snapshot>,
    /// Each file's new content, or `None` to remove it. Other files stay as they are.
    pub changes: BTreeMap<String, Option<Vec<u8>>>,
    /// The commit gets no parent, so the branch no longer leads to any earlier version.
    pub replaces_history: bool,
    /// Is told what share of the files has been sent.
    pub progress: &'a dyn Fn(f32),
}

#[derive(Deserialize)]
struct Object {
    sha: String,
}

/// One branch of one repository.
pub struct Git<'a, H> {
    pub api: &'a Api<'a, H>,
    pub cache: &'a GitCache,
    pub branch: String,
}

impl<H: Http> Git<'_, H> {
    /// As a part of a path. A branch's name may have slashes, which stay.
    fn reference(&self) -> String {
        let encoded: String = form_urlencoded::byte_serialize(self.branch.as_bytes()).collect();
        format!("heads/{}", encoded.replace("%2F", "/"))
    }

    fn cache_key(&self) -> (RepositoryName, String) {
        (self.api.repository.clone(), self.branch.clone())
    }

    pub async fn read_branch(&self) -> Result<Branch, Failure> {
        #[derive(Deserialize)]
        struct Reference {
            object: Object,
        }
        let path = format!("/git/ref/{}", self.reference());
        let response = self.api.get(&path).await?;
        let commit = match response.status {
            404 => return Ok(Branch::Missing),
            EMPTY_REPOSITORY => return Ok(Branch::InEmptyRepository),
            _ => self.api.read::<Reference>(&response)?.object.sha,
        };
        if let Some(cached) = self.cache.branches.borrow().get(&self.cache_key())
            && cached.snapshot.commit == commit
        {
            return Ok(Branch::At(cached.snapshot.clone()));
        }
        let snapshot = Rc::new(self.read_commit(commit).await?);
        let mut branches = self.cache.branches.borrow_mut();
        let earlier = branches.remove(&self.cache_key());
        let mut texts = earlier.map(|cached| cached.texts).unwrap_or_default();
        texts.retain(|hash, _| snapshot.files.values().any(|file| file == hash));
        let cached = CachedBranch {
            snapshot: snapshot.clone(),
            texts,
        };
        branches.insert(self.cache_key(), cached);
        Ok(Branch::At(snapshot))
    }

    async fn read_commit(&self, commit: String) -> Result<Snapshot, Failure> {
        #[derive(Deserialize)]
        struct Commit {
            tree: Object,
        }
        #[derive(Deserialize)]
        struct Tree {
            tree: Vec<TreeEntry>,
            truncated: bool,
        }
        #[derive(Deserialize)]
        struct TreeEntry {
            path: String,
            sha: String,
        }
        let read: Commit = self.api.fetch(&format!("/git/commits/{commit}")).await?;
        let tree = read.tree.sha;
        let listed: Tree = self.api.fetch(&format!("/git/trees/{tree}")).await?;
        // A file that is left out of the list could be overwritten as if it were not there.
        if listed.truncated {
            return Err(msg!("github-too-large").into());
        }
        let files = listed.tree.into_iter().map(|entry| (entry.path, entry.sha));
        Ok(Snapshot {
            commit,
            tree,
            files: files.collect(),
        })
    }

    pub async fn text(&self, snapshot: &Snapshot, name: &str) -> Result<Option<Rc<str>>, Failure> {
        let Some(hash) = snapshot.files.get(name) else {
            return Ok(None);
        };
        if let Some(cached) = self.cache.branches.borrow().get(&self.cache_key())
            && let Some(text) = cached.texts.get(hash)
        {
            return Ok(Some(text.clone()));
        }
        let path = format!("/git/blobs/{hash}");
        let text: Rc<str> = self.api.get_raw(&path).await?.into();
        if let Some(cached) = self.cache.branches.borrow_mut().get_mut(&self.cache_key()) {
            cached.texts.insert(hash.clone(), text.clone());
        }
        Ok(Some(text))
    }

    /// Gives an empty repository its first commit, which only the Contents API can do.
    pub async fn initialise(&self, name: &str, text: &str) -> Result<(), Failure> {
        let body = json!({ "message": "Escalafón", "content": BASE64_STANDARD.encode(text) });
        let path = format!("/contents/{name}");
        let response = self.api.write("PUT", &path, Some(body)).await?;
        // Another device may have been first.
        match self.read_branch().await? {
            Branch::InEmptyRepository => self.api.expect_success(&response),
            Branch::At(_) | Branch::Missing => Ok(()),
        }
    }

    /// Gives the new commit's hash, or `None` if someone else moved the branch first.
    pub async fn commit(&self, new: NewCommit<'_>) -> Result<Option<String>, Failure> {
        let tree = self.create_tree(&new).await?;
        let parent = new.base.filter(|_| !new.replaces_history);
        let parents: Vec<&str> = parent.iter().map(|base| base.commit.as_str()).collect();
        let body = json!({ "message": "Escalafón", "tree": tree, "parents": parents });
        let response = self.api.post("/git/commits", body).await?;
        let commit = self.api.read::<Object>(&response)?.sha;
        let has_moved = self.move_branch(&new, &commit).await?;
        if has_moved {
            self.cache.uploaded.take();
        }
        Ok(has_moved.then_some(commit))
    }

    async fn create_tree(&self, new: &NewCommit<'_>) -> Result<String, Failure> {
        let mut contents = new.changes.values().flatten();
        if contents.any(|bytes| bytes.len() > MOST_FILE_BYTES) {
            return Err(msg!("github-too-large").into());
        }
        let mut entries = Vec::new();
        let mut room = MOST_BYTES_WITH_TREE;
        for (name, content) in &new.changes {
            (new.progress)(entries.len() as f32 / new.changes.len() as f32);
            let mut entry = json!({ "path": name, "mode": PLAIN_FILE_MODE, "type": "blob" });
            match content.as_deref() {
                None => entry["sha"] = Value::Null,
                Some(bytes) => match str::from_utf8(bytes) {
                    Ok(text) if (1..=room).contains(&text.len()) => {
                        room -= text.len();
                        entry["content"] = text.into();
                    }
                    _ => entry["sha"] = self.upload(bytes).await?.into(),
                },
            }
            entries.push(entry);
        }
        let mut body = json!({ "tree": entries });
        if let Some(base) = new.base {
            body["base_tree"] = base.tree.as_str().into();
        }
        let response = self.api.post("/git/trees", body).await?;
        // If it was refused, GitHub may have dropped a blob that no commit held.
        if !response.is_success() {
            self.cache.uploaded.take();
        }
        Ok(self.api.read::<Object>(&response)?.sha)
    }

    async fn upload(&self, bytes: &[u8]) -> Result<String, Failure> {
        let key = Id::ROOT.derive(self.api.name()).derive(bytes);
        if let Some(hash) = self.cache.uploaded.borrow().get(&key) {
            return Ok(hash.clone());
        }
        let body = json!({ "content": BASE64_STANDARD.encode(bytes), "encoding": "base64" });
        let response = self.api.post("/git/blobs", body).await?;
        let hash = self.api.read::<Object>(&response)?.sha;
        self.cache.uploaded.borrow_mut().insert(key, hash.clone());
        Ok(hash)
    }

    async fn has_moved_from(&self, base: Option<&Snapshot>) -> Result<bool, Failure> {
        Ok(match (self.read_branch().await?, base) {
            (Branch::At(now), Some(base)) => now.commit != base.commit,
            (Branch::At(_), None) | (_, Some(_)) => true,
            (_, None) => false,
        })
    }

    /// False if someone else moved it first.
    async fn move_branch(&self, new: &NewCommit<'_>, commit: &str) -> Result<bool, Failure> {
        let response = if new.base.is_none() {
            let body = json!({ "ref": format!("refs/heads/{}", self.branch), "sha": commit });
            self.api.post("/git/refs", body).await?
        } else {
            // GitHub checks nothing in a forced update, so the branch is read just before it. A
            // commit that still slips in between is on its own device, which sends it again.
            if new.replaces_history && self.has_moved_from(new.base).await? {
                return Ok(false);
            }
            let body = json!({ "sha": commit, "force": new.replaces_history });
            let path = format!("/git/refs/{}", self.reference());
            self.api.write("PATCH", &path, Some(body)).await?
        };
        if !matches!(response.status, 409 | 422) {
            return self.api.expect_success(&response).map(|()| true);
        }
        // A lost race and a protected branch have the same status.
        if response.message().contains("fast forward") || self.has_moved_from(new.base).await? {
            return Ok(false);
        }
        Err(Failure::from(msg!(
            "github-protected",
            branch = &self.branch,
            repository = self.api.name(),
            detail = response.message()
        )))
    }

    pub async fn delete_branch(&self) -> Result<(), Failure> {
        let path = format!("/git/refs/{}", self.reference());
        self.api
            .expect_success(&self.api.write("DELETE", &path, None).await?)
    }
}

/// The names of the branches that begin with `prefix`, without it.
pub async fn branches_after(
    api: &Api<'_, impl Http>,
    prefix: &str,
) -> Result<Vec<String>, Failure> {
    #[derive(Deserialize)]
    struct Reference {
        #[serde(rename = "ref")]
        name: String,
    }
    let path = format!("/git/matching-refs/heads/{prefix}");
    let response = api.get(&path).await?;
    if response.status == EMPTY_REPOSITORY {
        return Ok(Vec::new());
    }
    let prefix = format!("refs/heads/{prefix}");
    let rest = |found: Reference| Some(found.name.strip_prefix(&prefix)?.to_string());
    let found: Vec<Reference> = api.read(&response)?;
    Ok(found.into_iter().filter_map(rest).collect())
}

/// A repository's own `permissions` are those of the token's owner, so the only way to learn the
/// token's is to write. An empty blob that no commit holds changes nothing.
pub async fn check_may_write(api: &Api<'_, impl Http>) -> Result<(), Failure> {
    let response = api.post("/git/blobs", json!({ "content": "" })).await?;
    match response.status {
        EMPTY_REPOSITORY => Ok(()),
        _ => api.expect_success(&response),
    }
}
