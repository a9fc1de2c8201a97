//! Any bytes as an archive. Converting them twice must give what converting them once does, and a
//! visitor and a read of the tags alone must agree with a full read.

#![no_main]

use checkers_pdn::{Archive, Reader, Svg, Writer};
use test_kit::pdn::{assert_details_agree, assert_visitor_agrees};

fn convert(bytes: &[u8]) -> String {
    let mut writer = Writer::new(Vec::new());
    for entry in Archive::new(Reader::new(bytes)) {
        let entry = entry.unwrap();
        let faults = entry.faults();
        for fault in faults {
            assert!(!fault.to_string().contains(char::is_control));
        }
        if let Ok(game) = entry.game() {
            assert!(Svg::of_game(game).to_string().ends_with("</svg>\n"));
        }
        if let Ok(tree) = entry.tree()
            && let Ok(game) = entry.game()
        {
            let end = tree.main_line().filter_map(|node| node.position()).last();
            assert_eq!(end, Some(game.position()));
        }
        let is_void = faults.iter().any(|fault| fault.kind().voids_record());
        if !is_void {
            writer.write(&entry.normalized()).unwrap();
        }
    }
    String::from_utf8(writer.into_inner()).unwrap()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let once = convert(bytes);
    assert_eq!(convert(once.as_bytes()), once);
    assert_visitor_agrees(bytes);
    assert_details_agree(bytes);
});
