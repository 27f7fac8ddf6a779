//! Which files are read, and how the others are refused.

use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

use super::sample::{Kind, Sample};
use super::{Model, NetworkError};

const TEXT: Sample = Sample { is_binary: false, ..Sample::CONVOLUTIONAL };

fn read(file: &[u8]) -> Result<Model, NetworkError> {
    Model::read(file)
}

fn refusal(file: &[u8]) -> String {
    read(file).map(|model| model.name).unwrap_err().to_string()
}

/// The refusal of a sample in which the first `old` has become `new`.
fn refusal_with(sample: Sample, old: &str, new: &str) -> String {
    let text = String::from_utf8(Sample { is_binary: false, ..sample }.file()).unwrap();
    refusal(text.replacen(old, new, 1).as_bytes())
}

fn gzip(file: &[u8]) -> Vec<u8> {
    let mut packed = vec![0; compress_bound(file.len()) + 32];
    compress_slice(&mut packed, file, DeflateConfig { window_bits: 16 + 15, ..Default::default() }).0.to_vec()
}

#[test]
fn text_and_binary_weights_read_alike_packed_or_not() {
    for version in 8..=17 {
        let binary = Sample { version, ..Sample::CONVOLUTIONAL }.file();
        let text = Sample { version, ..TEXT }.file();
        let model = read(&binary).unwrap();
        assert_eq!((model.name.as_str(), model.version, model.blocks.len()), ("sample", version, 3));
        for file in [gzip(&binary), gzip(&text), text] {
            assert!(read(&file).unwrap() == model);
        }
    }
}

#[test]
fn a_packed_file_may_arrive_a_byte_at_a_time() {
    let file = Sample::TRANSFORMER.file();
    let model: Model = Model::read(std::io::BufReader::with_capacity(1, &gzip(&file)[..])).unwrap();
    assert!(model == read(&file).unwrap());
}

#[test]
fn multipliers_are_fixed_until_version_13() {
    let of = |version| {
        let all = read(&Sample { version, ..TEXT }.file()).unwrap().multipliers;
        [all.score_mean, all.score_deviation, all.lead, all.variance_time, all.short_term_score_error]
    };
    assert_eq!(of(12), [20.0, 20.0, 20.0, 40.0, 30.0]);
    assert_eq!(of(13), [21.0, 22.0, 23.0, 41.0, 150.0]);
}

#[test]
fn the_option_for_territory_beside_stones_in_atari_changes_nothing() {
    let text = String::from_utf8(TEXT.file()).unwrap();
    let with = |options: &str| read(text.replacen("150\n0 0 0 0", options, 1).as_bytes());
    assert_eq!(with("150\n0 0 1 0").unwrap(), read(text.as_bytes()).unwrap());
    assert!(with("150\n0 0 2 0").is_err() && with("150\n0 0 0 1").is_err());
}

#[test]
fn a_file_may_ask_for_pass_alive_areas_as_if_suicide_were_legal() {
    let text = String::from_utf8(TEXT.file()).unwrap();
    assert!(!read(text.as_bytes()).unwrap().pass_alive_allows_suicide);
    assert!(read(text.replacen("150\n0 0", "150\n0 1", 1).as_bytes()).unwrap().pass_alive_allows_suicide);
}

#[test]
fn a_file_that_is_cut_anywhere_is_cut_short() {
    let binary = Sample::TRANSFORMER.file();
    for file in [gzip(&binary), binary, TEXT.file()] {
        for end in (300..file.len() - 2).step_by(file.len() / 97).chain(file.len() - 12..file.len() - 1) {
            assert_eq!(refusal(&file[..end]), "it is cut short", "at {end} of {}", file.len());
        }
    }
}

#[test]
fn files_of_other_kinds_are_not_networks() {
    let others: [&[u8]; 6] = [
        b"",
        b"(;GM[1]SZ[19])",
        b"<html> Not found </html>\n",
        b"PK\x03\x04\0\0",
        b"1\n0.5 0.25 1\n",
        &[0; 999],
    ];
    for file in others {
        assert_eq!(refusal(file), "it is not a KataGo network");
        assert_eq!(refusal(&gzip(file)), "it is not a KataGo network");
    }
}

#[test]
fn a_wrong_checksum_is_damage() {
    let mut file = gzip(&TEXT.file());
    let checksum = file.len() - 8;
    file[checksum] ^= 1;
    assert_eq!(refusal(&file), "it is damaged: its gzip data is corrupt");
}

#[test]
fn each_refusal_names_its_cause() {
    let first = "convolution 3 3 20 15 1 1";
    for (old, new, cause) in [
        ("sample 15", "sample 7", "it is of version 7, and Parlour reads versions 8 to 17"),
        ("sample 15", "sample 18", "it is of version 18"),
        ("22 19", "23 19", "needs inputs that Parlour lacks: 23 features of each point"),
        ("150\n0", "150\n1", "ordinary_block has “block” in place of a number"),
        ("0 0\ntrunk", "0 3\ntrunk", "it uses option 3 in the header"),
        ("21 22", "-21 22", "the header has -21 in place of a positive number"),
        ("trunk 3 20", "trunk 3 99999999999999999999", "absurd size: 99999999999999999999 in trunk"),
        ("trunk 3 20", "trunk -1 20", "absurd size: -1 in trunk"),
        ("trunk 3 20", "trunk 5000 20", "absurd size: more than 2048 blocks"),
        ("trunk 3 20", "trunk three 20", "trunk has “three” in place of a number"),
        ("ordinary_block", "dilated_block", "a block of the kind “dilated_block”"),
        ("ACTIVATION_MISH", "ACTIVATION_GELU", "the activation “ACTIVATION_GELU”"),
        (first, "convolution 5 5 20 15 1 1", "it uses a 5×5 convolution"),
        (first, "convolution 3 3 20 15 2 2", "it uses a dilated convolution"),
        (first, "convolution 3 3 21 15 1 1", "convolution has a size of 21 where 20 is needed"),
        ("bias 3\n", "bias 3\nNaN 0 0 ", "bias has a weight that is not a finite number"),
        ("norm 20 0.001 1 1\n", &format!("norm 20 0.001 1 1 {}", "-1 ".repeat(40)), "norm has a variance"),
        ("trunk", &"x".repeat(999), "other data in place of a word"),
        ("trunk", &" ".repeat(999), "a long gap"),
    ] {
        let refusal = refusal_with(TEXT, old, new);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(refusal_with(Sample::TRANSFORMER, "block 4 2", "block 4 3").contains("cannot be divided evenly"));
    assert!(refusal_with(Sample::TRANSFORMER, "20 40 1", "20 40 0").contains("without SwiGLU"));
    assert!(refusal(&[TEXT.file(), TEXT.file()].concat()).contains("more after its last layer"));
}

#[test]
fn too_many_weights_are_refused_before_they_are_read() {
    let start = Sample { channels: 8192, blocks: &[], version: 10, ..Sample::CONVOLUTIONAL }.file();
    let policy = start.windows(7).position(|word| word == b"policy\n").unwrap();
    // The trunk's last norm serves as the first of a block.
    let norm = start.windows(9).position(|word| word == b"norm 8192").unwrap();
    let header = b"sample 10 22 19\ntrunk 1";
    let parts: [&[u8]; 5] = [
        header,
        &start[header.len()..norm],
        b"ordinary_block block\n",
        &start[norm..policy],
        b"wide 3 3 8192 8192 1 1\n",
    ];
    assert_eq!(refusal(&parts.concat()), "it declares an absurd size: more than 536870912 weights in wide");
}

#[test]
fn blocks_cannot_nest_without_end() {
    use Kind::{Bottleneck as In, Plain};
    let sample = Sample { blocks: &[In(&[In(&[In(&[In(&[In(&[Plain])])])])])], ..TEXT };
    assert_eq!(refusal(&sample.file()), "it declares an absurd size: blocks nested more than 4 deep");
}
