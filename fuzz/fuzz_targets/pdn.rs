//! Any bytes as an archive: converting them twice must give what converting once does.

#![no_main]

use checkers_pdn::{Archive, Reader, Svg, Writer};

fn convert(bytes: &[u8]) -> String {
    let mut writer = Writer::new(Vec::new());
    for entry in Archive::new(Reader::new(bytes)).map(Result::unwrap) {
        assert!(
            entry
                .faults()
                .iter()
                .all(|fault| !fault.to_string().contains(char::is_control))
        );
        assert!(entry.game().map_or(true, |game| {
            Svg::of_game(game).to_string().ends_with("</svg>\n")
        }));
        if !entry
            .faults()
            .iter()
            .any(|fault| fault.kind().voids_record())
        {
            writer.write(&entry.normalized()).unwrap();
        }
    }
    String::from_utf8(writer.into_inner()).unwrap()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let once = convert(bytes);
    assert_eq!(convert(once.as_bytes()), once);
});
