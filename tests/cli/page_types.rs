//! The page declares the parts of the answers that it uses. Each must be one that the service describes.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::server::Server;

const DECLARATIONS: &str = include_str!("../../src/serve/page/answers.d.ts");

/// All after `interface NAME`, up to its end.
fn interface(name: &str) -> Option<&'static str> {
    DECLARATIONS.split_once(&format!("interface {name} "))?.1.split("\n}").next()
}

/// The fields of a type, and of those that it names.
fn declared(text: &str, fields: &mut BTreeSet<String>) {
    let words: Vec<&str> = text.split_whitespace().collect();
    // The parts of a tuple have names too, but follow a bracket or a comma.
    for pair in words.windows(2).filter(|pair| pair[0].ends_with(['{', ';'])) {
        fields.extend(pair[1].strip_suffix(':').map(|name| name.trim_end_matches('?').to_owned()));
    }
    for inner in text.split(|c: char| !c.is_alphabetic()).filter_map(interface) {
        declared(inner, fields);
    }
}

/// The same for a schema.
fn described<'a>(schema: &'a Value, api: &'a Value, fields: &mut BTreeSet<&'a str>) {
    if let Some(path) = schema["$ref"].as_str().filter(|path| fields.insert(path)) {
        described(api.pointer(&path[1..]).expect(path), api, fields);
    }
    fields.extend(schema["properties"].as_object().into_iter().flatten().map(|own| &**own.0));
    let members = schema.as_object().into_iter().flatten().map(|own| own.1);
    for inner in members.chain(schema.as_array().into_iter().flatten()) {
        described(inner, api, fields);
    }
}

#[test]
fn the_page_uses_only_fields_that_the_answers_have() {
    let api = Server::start(&[]).get("/openapi.json").json();
    let routes = interface("Answers").unwrap().lines().filter_map(|line| line.split_once(": "));
    let answers = routes.map(|(route, shape)| (route.trim_matches([' ', '"']), "200", shape));
    for (route, status, shape) in answers.chain([("check", "400", "Failure")]) {
        let (mut used, mut known) = (BTreeSet::new(), BTreeSet::new());
        declared(shape, &mut used);
        described(
            &api["paths"][format!("/api/{route}")]["post"]["responses"][status],
            &api,
            &mut known,
        );
        let unknown: Vec<_> = used.iter().filter(|field| !known.contains(field.as_str())).collect();
        assert!(!used.is_empty() && unknown.is_empty(), "{route}: {unknown:?}");
    }
}
