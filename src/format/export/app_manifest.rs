//! `files.json`, in which a build of the app lists its files.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::format::feed;

pub const MANIFEST: &str = "files.json";

#[derive(Deserialize)]
pub struct AppManifest {
    build: String,
    /// In seconds since 1970. The first release did not say, and is the oldest.
    #[serde(default)]
    built_at: u64,
    /// The latest that the app reads. Every build that reads only version 1 says so.
    feed_version: Option<u32>,
    /// Each file's hash, by name.
    pub files: BTreeMap<String, String>,
}

impl AppManifest {
    pub fn read(bytes: &[u8]) -> Option<AppManifest> {
        serde_json::from_slice(bytes).ok()
    }

    pub fn reads_our_feed(&self) -> bool {
        self.feed_version
            .is_none_or(|version| version >= feed::VERSION)
    }

    /// Whether a site with this app keeps it when the build `ours` publishes there.
    pub fn is_as_new_as(&self, ours: &AppManifest) -> bool {
        self.reads_our_feed() && (self.build == ours.build || self.built_at > ours.built_at)
    }
}
