//! The clipboard, links, dropped files, the file chooser and downloads, which all answer later.

use std::io;

use bevy::prelude::*;
use puzzle_core::printable;
use wasm_bindgen::prelude::*;

use crate::platform::exchanged::{Exchange, Exchanged};
use crate::platform::files::file_name_for;

#[wasm_bindgen(raw_module = "./exchange.js")]
extern "C" {
    fn copy(text: &str);
    fn paste();
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    fn download(name: &str, contents: &[u8]);

    type Answer;
    #[wasm_bindgen(js_name = nextAnswer)]
    fn next_answer() -> Option<Answer>;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &Answer) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Answer) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Answer) -> Option<Vec<u8>>;
}

pub(crate) fn ask_system(
    mut requests: MessageReader<Exchange>,
    mut answers: MessageWriter<Exchanged>,
) {
    for request in requests.read() {
        match request {
            Exchange::Copy(text) => copy(text),
            Exchange::Paste => paste(),
            Exchange::Open => choose_file(),
            Exchange::Save { name, contents } => {
                let name = file_name_for(name);
                download(&name, contents);
                answers.write(Exchanged::Downloaded(name));
            }
        }
    }
}

pub(crate) fn collect(mut answers: MessageWriter<Exchanged>) {
    while let Some(answer) = next_answer() {
        let text = answer.text();
        answers.write(match answer.kind().as_str() {
            "copied" => Exchanged::Copied(text),
            "not-copied" => Exchanged::NotCopied(text),
            "pasted" if text.is_empty() => Exchanged::NothingToPaste,
            "pasted" => Exchanged::Pasted(text),
            "link" => Exchanged::Link(text),
            "file" => Exchanged::File {
                name: printable(&text),
                contents: answer.bytes().ok_or(io::ErrorKind::PermissionDenied.into()),
            },
            _ => Exchanged::NoFile,
        });
    }
}
