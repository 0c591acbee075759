//! One repository in memory, behind the calls that we make.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_lite::future::yield_now;
use serde_json::{Value, json};

use crate::club::Id;
use crate::store::github::site::WebFiles;
use crate::store::github::{
    Api, GitCache, GitHubSite, GitHubStorage, Http, HttpRequest, HttpResponse, RepositoryName,
};

/// The network fails at one request.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub after_requests: u32,
    /// GitHub carries that request out, and only its answer is lost.
    pub is_carried_out: bool,
}

type Tree = BTreeMap<String, String>;

#[derive(Default)]
struct Objects {
    blobs: BTreeMap<String, Vec<u8>>,
    trees: BTreeMap<String, Tree>,
    /// Each commit's tree and parent.
    commits: BTreeMap<String, (String, Option<String>)>,
    branches: BTreeMap<String, String>,
}

fn insert<T: std::fmt::Debug>(objects: &mut BTreeMap<String, T>, object: T) -> String {
    let hash = Id::ROOT.derive(format!("{object:?}")).to_string();
    objects.insert(hash.clone(), object);
    hash
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

/// The strict reading is much the faster.
fn text_of(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes).into(), String::from)
}

fn refusal(status: u16, message: &str) -> (u16, Value) {
    (status, json!({ "message": message }))
}

impl Objects {
    fn history(&self, branch: &str) -> impl Iterator<Item = &Tree> {
        let parent = |commit: &&String| self.commits[*commit].1.as_ref();
        let commits = std::iter::successors(self.branches.get(branch), parent);
        commits.map(|commit| &self.trees[&self.commits[commit].0])
    }

    fn blob(&mut self, bytes: Vec<u8>) -> String {
        let hash = Id::ROOT.derive(&bytes).to_string();
        self.blobs.insert(hash.clone(), bytes);
        hash
    }

    fn commit_file(&mut self, name: &str, bytes: Vec<u8>) {
        let mut tree = self.history("main").next().cloned().unwrap_or_default();
        tree.insert(name.into(), self.blob(bytes));
        let commit = (
            insert(&mut self.trees, tree),
            self.branches.get("main").cloned(),
        );
        self.branches
            .insert("main".into(), insert(&mut self.commits, commit));
    }

    fn create_tree(&mut self, body: &Value) -> String {
        let base = body["base_tree"].as_str();
        let mut tree = base
            .map(|base| self.trees[base].clone())
            .unwrap_or_default();
        for entry in body["tree"].as_array().unwrap() {
            let sent = entry["content"].as_str().map(|text| self.blob(text.into()));
            match sent.or(entry["sha"].as_str().map(String::from)) {
                Some(hash) => _ = tree.insert(text(&entry["path"]), hash),
                None => {
                    _ = tree
                        .remove(&text(&entry["path"]))
                        .expect("only a file that is there can go")
                }
            }
        }
        insert(&mut self.trees, tree)
    }

    fn move_branch(&mut self, branch: &str, body: &Value) -> (u16, Value) {
        let commit = text(&body["sha"]);
        if body["force"] != true && self.commits[&commit].1.as_ref() != self.branches.get(branch) {
            return refusal(422, "Update is not a fast forward");
        }
        self.branches.insert(branch.into(), commit);
        (200, json!({}))
    }

    fn answer(&mut self, method: &str, path: &[&str], body: &Value) -> (u16, Value) {
        let decoded = || BASE64_STANDARD.decode(text(&body["content"])).unwrap();
        let created = |hash: String| (201, json!({ "sha": hash }));
        match (method, path) {
            ("PUT", ["contents", name]) => {
                self.commit_file(name, decoded());
                (201, json!({}))
            }
            _ if self.branches.is_empty() => refusal(409, "Git Repository is empty."),
            ("GET", ["git", "ref", "heads", branch]) => match self.branches.get(*branch) {
                Some(commit) => (200, json!({ "object": { "sha": commit } })),
                None => refusal(404, "Not Found"),
            },
            ("GET", ["git", "commits", hash]) => {
                (200, json!({ "tree": { "sha": self.commits[*hash].0 } }))
            }
            ("GET", ["git", "trees", hash]) => {
                let entries = self.trees[*hash]
                    .iter()
                    .map(|(path, hash)| json!({ "path": path, "sha": hash }));
                (
                    200,
                    json!({ "tree": entries.collect::<Value>(), "truncated": false }),
                )
            }
            ("GET", ["git", "blobs", hash]) => (200, text_of(&self.blobs[*hash]).into()),
            ("POST", ["git", "blobs"]) => created(self.blob(decoded())),
            ("POST", ["git", "trees"]) => created(self.create_tree(body)),
            ("POST", ["git", "commits"]) => {
                let parent = body["parents"][0].as_str().map(String::from);
                created(insert(&mut self.commits, (text(&body["tree"]), parent)))
            }
            ("POST", ["git", "refs"]) => {
                let branch = text(&body["ref"]).replace("refs/heads/", "");
                if self.branches.contains_key(&branch) {
                    return refusal(422, "Reference already exists");
                }
                self.move_branch(&branch, body)
            }
            ("PATCH", ["git", "refs", "heads", branch]) => self.move_branch(branch, body),
            _ => panic!("{method} {path:?} is not imitated"),
        }
    }
}

/// The repository's site. It is built only when a test says so.
#[derive(Default)]
pub struct Pages {
    pub is_on: bool,
    pub may_turn_on: bool,
    pub may_read: bool,
    pub domain: Option<&'static str>,
    /// The latest build's commit and status.
    build: Option<(String, &'static str)>,
    served: BTreeMap<String, String>,
}

pub struct FakeGitHub {
    pub pages: RefCell<Pages>,
    /// The number of the app that publishes. It has a page, and a program that is named by that number.
    pub app: Cell<u32>,
    name: RepositoryName,
    objects: RefCell<Objects>,
    pub is_private: Cell<bool>,
    pub cut: Cell<Option<Cut>>,
}

impl FakeGitHub {
    pub fn new() -> FakeGitHub {
        FakeGitHub {
            name: "club/repository".parse().unwrap(),
            objects: RefCell::default(),
            pages: RefCell::new(Pages {
                may_turn_on: true,
                may_read: true,
                ..Pages::default()
            }),
            app: Cell::new(1),
            is_private: Cell::new(true),
            cut: Cell::new(None),
        }
    }

    pub fn api(&self) -> Api<'_, FakeGitHub> {
        Api {
            http: self,
            repository: &self.name,
        }
    }

    pub fn storage<'a>(&'a self, cache: &'a GitCache) -> GitHubStorage<'a, FakeGitHub> {
        GitHubStorage {
            api: self.api(),
            cache,
            site: None,
        }
    }

    pub fn site<'a>(&'a self, cache: &'a GitCache) -> GitHubSite<'a, FakeGitHub, FakeGitHub> {
        GitHubSite {
            api: self.api(),
            cache,
            web: self,
        }
    }

    pub fn address(&self) -> String {
        let domain = self.pages.borrow().domain;
        domain.map_or(self.name.usual_address(), |domain| {
            format!("https://{domain}/")
        })
    }

    /// Gives the last commit a build that is "building", "built" or "errored".
    pub fn build(&self, status: &'static str) {
        let mut pages = self.pages.borrow_mut();
        pages.build = Some((self.objects.borrow().branches["main"].clone(), status));
        if status == "built" {
            pages.served = self.versions("main").remove(0);
        }
    }

    fn answer_pages(&self, method: &str, path: &[&str]) -> (u16, Value) {
        let address = self.address();
        let mut pages = self.pages.borrow_mut();
        let no_permission = refusal(403, "Resource not accessible by personal access token");
        match (method, path, pages.build.clone()) {
            _ if !pages.may_read => no_permission,
            ("POST", [], _) if !pages.may_turn_on => no_permission,
            ("POST", [], _) => {
                pages.is_on = true;
                (201, json!({}))
            }
            ("GET", [], _) if pages.is_on => (
                200,
                json!({ "html_url": address, "source": { "branch": "main", "path": "/" } }),
            ),
            ("GET", ["builds", "latest"], Some((commit, status))) => (
                200,
                json!({ "commit": commit, "status": status, "error": { "message": "Page build failed." } }),
            ),
            ("POST", ["builds"], Some((commit, _))) => {
                pages.build = Some((commit, "building"));
                (201, json!({}))
            }
            _ => refusal(404, "Not Found"),
        }
    }

    /// As someone does on GitHub's own pages.
    pub fn upload(&self, name: &str, text: &str) {
        self.objects.borrow_mut().commit_file(name, text.into());
    }

    /// The files of each of a branch's commits, from the latest back.
    pub fn versions(&self, branch: &str) -> Vec<BTreeMap<String, String>> {
        let objects = self.objects.borrow();
        let file = |(name, hash): (&String, &String)| (name.clone(), text_of(&objects.blobs[hash]));
        objects
            .history(branch)
            .map(|tree| tree.iter().map(file).collect())
            .collect()
    }

    /// All the text of each version of a club's backup, from the latest back.
    pub fn backups(&self, club: Id) -> Vec<String> {
        let versions = self.versions(&format!("escalafon-{club}")).into_iter();
        versions
            .map(|files| files.into_values().collect())
            .collect()
    }

    fn answer(&self, request: &HttpRequest) -> HttpResponse {
        let path: Vec<&str> = request.path.split('/').skip(4).collect();
        let body = request
            .body
            .as_deref()
            .map_or(Value::Null, |body| body.parse().unwrap());
        let details = json!({
            "full_name": self.name,
            "private": self.is_private.get(),
            "default_branch": "main",
            "has_pages": self.pages.borrow().is_on,
            "archived": false,
        });
        let (status, answer) = match path[..] {
            [] if request.path.starts_with("/user/repos") => (200, json!([details])),
            [] => (200, details),
            ["pages", ..] => self.answer_pages(request.method, &path[1..]),
            _ => self
                .objects
                .borrow_mut()
                .answer(request.method, &path, &body),
        };
        let text = answer
            .as_str()
            .map_or_else(|| answer.to_string(), String::from);
        HttpResponse { status, text }
    }
}

impl Http for FakeGitHub {
    async fn send(&self, request: HttpRequest<'_>) -> Option<HttpResponse> {
        // Another device's request can come first.
        yield_now().await;
        match self.cut.take() {
            Some(Cut {
                after_requests: 0,
                is_carried_out,
            }) => {
                is_carried_out.then(|| self.answer(&request));
                return None;
            }
            Some(cut) => self.cut.set(Some(Cut {
                after_requests: cut.after_requests - 1,
                ..cut
            })),
            None => {}
        }
        Some(self.answer(&request))
    }
}

impl WebFiles for FakeGitHub {
    async fn fetch(&self, name: &str, _: Option<&str>) -> Option<Vec<u8>> {
        if name.starts_with("https://") {
            let name = name.strip_prefix(&self.address())?;
            return Some(self.pages.borrow().served.get(name)?.clone().into());
        }
        let number = self.app.get();
        let files =
            json!({ "app.html": "the same", format!("app-{number}.wasm"): number.to_string() });
        let manifest = json!({ "build": number.to_string(), "built_at": number, "files": files });
        Some(match name {
            "files.json" => manifest.to_string().into(),
            "app.html" => name.into(),
            _ => vec![0xff, number as u8],
        })
    }
}

/// Runs `work` with a cut at the first request, then at the second, until it makes no more.
pub fn at_every_cut(work: impl Fn(Cut) -> FakeGitHub) -> u32 {
    let is_reached = |&after_requests: &u32| {
        let runs = [false, true].map(|is_carried_out| {
            work(Cut {
                after_requests,
                is_carried_out,
            })
        });
        runs.iter().all(|github| github.cut.get().is_none())
    };
    (0..).take_while(is_reached).count() as u32
}
