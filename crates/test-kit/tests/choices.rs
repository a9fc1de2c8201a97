//! The choices, and how rich the cases are that come of them.

use checkers_core::{Color, Rules};
use test_kit::Choices;
use test_kit::checkers::{self, compose};
use test_kit::property::assert_ran;

#[test]
fn every_choice_is_the_first_once_the_bytes_run_out() {
    let mut choices = Choices::new(&[7, 1, 2]);
    assert_eq!(choices.below(5), 2);
    assert_eq!(choices.below(1000), 258);
    assert!(choices.is_empty());
    assert_eq!(choices.of(&['a', 'b']), 'a');
    assert_eq!(choices.below(0), 0);
    assert_eq!(choices.try_of::<char>(&[]), None);
}

#[test]
fn composed_cases_often_have_house_rules_kings_and_captures() {
    let mut house_rules = 0;
    let mut with_kings = 0;
    let mut with_captures = 0;
    checkers::property(1000, |choices| {
        let rules = compose::house_rules(choices);
        let position = compose::scattered(choices, rules);
        let has_king = |color| !position.kings(color).is_empty();
        house_rules += usize::from(!Rules::PRESETS.contains(&rules));
        with_kings += usize::from(Color::ALL.into_iter().any(has_king));
        with_captures += usize::from(position.can_capture());
    });
    assert_ran(house_rules, 600);
    assert_ran(with_kings, 400);
    assert_ran(with_captures, 400);
}

#[test]
#[should_panic(expected = "a seven was chosen")]
fn a_property_that_fails_panics_with_its_message() {
    checkers::property(200, |choices| {
        assert!(choices.below(10) != 7, "a seven was chosen");
    });
}
