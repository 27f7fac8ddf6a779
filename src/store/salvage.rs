//! Keeping the sound entries of a save that has some bad ones.

use std::cell::Cell;

use serde_json::{Value, json};

use super::document::{self, Document};

/// Each entry is tried in a copy of the rest. This bounds the bytes of those copies, and so the time.
const MOST_BYTES_TRIED: usize = 256 << 20;

/// The file without the entries of [`Document::LISTS`] that `is_sound` refuses.
/// `None` if it is damaged in another way, or if nothing is left of it.
pub fn sound_part<D: Document>(bytes: &[u8], is_sound: impl Fn(D) -> bool) -> Option<Vec<u8>> {
    let (text, has_errors) = document::text_of(bytes);
    if has_errors || D::LISTS.is_empty() {
        return None;
    }
    let mut bare: Value = serde_json::from_str(&text).ok()?;
    let version = bare.as_object_mut()?.remove("version")?;
    let with_version = |mut file: Value| {
        file.as_object_mut()?.insert("version".into(), version.clone());
        Some(file)
    };
    let tried = Cell::new(0);
    let accepts = |file: Value| {
        let Some(file) = with_version(file).filter(|_| tried.get() < MOST_BYTES_TRIED) else { return false };
        let text = file.to_string();
        tried.set(tried.get() + text.len());
        document::decode(text.as_bytes()).is_ok_and(&is_sound)
    };

    let take = |&pointer: &&'static str| {
        let list = bare.pointer_mut(pointer)?;
        let empty = if list.is_object() { json!({}) } else { json!([]) };
        Some((pointer, std::mem::replace(list, empty)))
    };
    let lists: Vec<_> = D::LISTS.iter().filter_map(take).collect();
    if !accepts(bare.clone()) {
        return None;
    }
    let mut kept = bare.clone();
    for (pointer, list) in lists {
        let accepts_list = |list| accepts(with_part(&bare, pointer, list));
        *kept.pointer_mut(pointer)? = sound_entries(list, &accepts_list);
    }
    let is_worth_keeping = kept != json!({}) && accepts(kept.clone());
    serde_json::to_vec_pretty(&with_version(kept).filter(|_| is_worth_keeping)?).ok()
}

/// Tries each entry as the only one.
fn sound_entries(list: Value, accepts: &dyn Fn(Value) -> bool) -> Value {
    match list {
        Value::Array(items) => {
            items.into_iter().filter_map(|item| mended(item, &|item| accepts(json!([item])))).collect()
        }
        Value::Object(fields) => {
            let sound = |(name, field): (String, _)| {
                mended(field, &|field| accepts(json!({ &name: field }))).map(|field| (name.clone(), field))
            };
            Value::Object(fields.into_iter().filter_map(sound).collect())
        }
        _ => json!([]),
    }
}

/// An entry may be a list itself, or hold one, as a rating holds its games.
fn mended(mut entry: Value, accepts: &dyn Fn(Value) -> bool) -> Option<Value> {
    if accepts(entry.clone()) {
        return Some(entry);
    }
    let pointer = match &entry {
        Value::Object(fields) => format!("/{}", fields.iter().find(|(_, field)| field.is_array())?.0),
        _ => String::new(),
    };
    let list = std::mem::replace(entry.pointer_mut(&pointer).filter(|list| list.is_array())?, json!([]));
    let sound = sound_entries(list, &|list| accepts(with_part(&entry, &pointer, list)));
    Some(with_part(&entry, &pointer, sound)).filter(|entry| accepts(entry.clone()))
}

fn with_part(whole: &Value, pointer: &str, part: Value) -> Value {
    let mut whole = whole.clone();
    if let Some(place) = whole.pointer_mut(pointer) {
        *place = part;
    }
    whole
}
