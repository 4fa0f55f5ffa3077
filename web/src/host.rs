//! What the core asks of the browser. `judge/host.js` answers, and `runtimes/protocol.js` has the
//! same shapes.

use std::cell::RefCell;

use baem::internal::plan::Stage;
use baem::internal::render::ProgressState;
use baem::internal::text::{Locale, Message};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

/// An error is a JavaScript value, which goes back to the page unchanged.
pub type Result<T> = std::result::Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    pub type Host;

    #[wasm_bindgen(method, catch)]
    async fn build(this: &Host, recipe: JsValue) -> Result<JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn play(this: &Host, program: &JsValue, trials: JsValue) -> Result<JsValue>;

    #[wasm_bindgen(method)]
    fn progress(this: &Host, title: JsValue, done: usize, total: usize);

    /// Milliseconds since an arbitrary start.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recipe<'a> {
    pub language: &'a str,
    pub name: &'a str,
    pub text: &'a str,
    pub main_class: &'a str,
    pub input_file: &'a str,
    pub flags: Vec<String>,
    pub may_use_precompiled_header: bool,
    pub is_sanitized: bool,
    pub milliseconds: f64,
}

#[derive(Deserialize)]
pub struct Compiled {
    /// Null if the source does not build.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub program: JsValue,
    /// The compiler's messages, or `None` if the compiler was stopped.
    pub said: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub input: String,
    /// The name and text of a file to put beside the program, or in place of its script.
    pub file: Option<(String, String)>,
    pub milliseconds: f64,
    pub megabytes: u64,
    pub max_output: usize,
    pub is_fresh: bool,
}

#[derive(Deserialize)]
pub struct Played {
    pub end: End,
    pub output: String,
    pub errors: String,
    pub milliseconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum End {
    Code(i32),
    Killed(String),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    /// The browser's stack is far smaller than Baekjoon's.
    TooDeep,
}

/// The JavaScript host, and the progress that is reported to it.
pub struct Browser {
    host: Host,
    state: RefCell<ProgressState>,
}

impl Browser {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            state: RefCell::default(),
        }
    }

    pub async fn build(&self, recipe: &Recipe<'_>) -> Result<Compiled> {
        Ok(from_value(self.host.build(to_js(recipe)).await?)?)
    }

    /// Plays the first trial, and as many more as finish quickly.
    pub async fn play(&self, program: &JsValue, trials: &[Trial]) -> Result<Vec<Played>> {
        Ok(from_value(self.host.play(program, to_js(&trials)).await?)?)
    }

    pub fn begin(&self, stage: Stage) {
        self.state.borrow_mut().begin(stage);
        self.show();
    }

    pub fn step(&self) {
        if self.state.borrow_mut().step() {
            self.show();
        }
    }

    fn show(&self) {
        let state = self.state.borrow();
        let title = to_js(&Words::of(&state.title));
        self.host.progress(title, state.done, state.total);
    }
}

/// A text in every language, so that the page can switch language without asking the core.
#[derive(Serialize)]
pub struct Words {
    en: String,
    ko: String,
}

impl Words {
    pub fn new(wording: impl Fn(Locale) -> String) -> Self {
        Self {
            en: wording(Locale::En),
            ko: wording(Locale::Ko),
        }
    }

    /// The message without terminal colours.
    pub fn of(message: &Message) -> Self {
        Self::new(|locale| anstream::adapter::strip_str(&message.localize(locale)).to_string())
    }
}

/// An error for which the page has its own message.
pub fn named_error(name: &str) -> JsValue {
    let error = js_sys::Error::new("");
    error.set_name(name);
    error.into()
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value
        .serialize(&Serializer::json_compatible())
        .expect("no number is past 2^53")
}
