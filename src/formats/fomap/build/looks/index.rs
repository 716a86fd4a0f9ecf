//! Finds the row of the table that a name means.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{Kind, Look};

#[derive(Default)]
pub struct Index {
    /// One for each [`Kind`].
    kinds: [Names; Kind::NAMES.len()],
}

/// The words and patterns of one kind of thing.
#[derive(Default)]
struct Names {
    words: HashMap<&'static str, Word>,
    /// By the letters that a picture's name has before its number.
    families: HashMap<&'static str, Family>,
    /// The patterns that have a `*`.
    wildcards: Vec<(&'static str, Look)>,
}

#[derive(Clone, Copy)]
struct Word {
    look: Look,
    /// Whether it says less than a picture's name does.
    is_weak: bool,
}

#[derive(Default)]
struct Family {
    numbered: Vec<(RangeInclusive<u32>, Look)>,
    others: Option<Look>,
}

impl Index {
    pub fn add_word(&mut self, kind: Kind, text: &'static str, look: Look) -> Result<(), String> {
        let word = text.trim_start_matches('~');
        let entry = Word { look, is_weak: word != text };
        only_once(word, self.kinds[kind as usize].words.insert(word, entry).is_some())
    }

    pub fn add_pattern(
        &mut self,
        kind: Kind,
        text: &'static str,
        look: Look,
    ) -> Result<(), String> {
        let names = &mut self.kinds[kind as usize];
        if text.contains('*') {
            let is_repeated = names.wildcards.iter().any(|&(other, _)| other == text);
            names.wildcards.push((text, look));
            return only_once(text, is_repeated);
        }
        let (stem, numbers) = split_at_number(text);
        let family = names.families.entry(stem).or_default();
        if numbers.is_empty() {
            return only_once(text, family.others.replace(look).is_some());
        }
        let (first, last) = numbers.split_once('-').unwrap_or((numbers, numbers));
        let (Ok(first), Ok(last)) = (first.parse(), last.parse()) else {
            return Err(format!("`{text}` has bad numbers"));
        };
        let overlaps =
            family.numbered.iter().any(|(it, _)| first <= *it.end() && *it.start() <= last);
        family.numbered.push((first..=last, look));
        only_once(text, overlaps)
    }

    /// Tries the clues from the surest to the weakest, in the order that `looks.txt` gives.
    pub fn find(&self, kind: Kind, title: &str, picture: &str) -> Option<Look> {
        let (names, title) = (&self.kinds[kind as usize], words_of(title));
        (names.by_words(&title, |word| !word.is_weak))
            .or_else(|| names.by_family(picture))
            .or_else(|| names.by_words(&words_of(picture), |_| true))
            .or_else(|| names.by_wildcard(picture))
            .or_else(|| names.by_words(&title, |_| true))
    }
}

impl Names {
    /// English puts what a thing is last, as in "coffin table", so the search runs backwards. Two
    /// words together count before the second alone.
    fn by_words(&self, words: &[String], counts: impl Fn(Word) -> bool) -> Option<Look> {
        let known = |phrase: &str| {
            let forms = [Some(phrase), phrase.strip_suffix('s'), phrase.strip_suffix("es")];
            forms.into_iter().find_map(|form| self.words.get(form?).copied())
        };
        let ending_at = |last: usize| {
            let pair = (last > 0).then(|| words[last - 1..=last].join("-"));
            pair.and_then(|pair| known(&pair)).or_else(|| known(&words[last]))
        };
        // A weak word that names the thing, as in "stone wall light", also overrules those before it.
        (0..words.len())
            .rev()
            .find_map(ending_at)
            .filter(|&word| counts(word))
            .map(|word| word.look)
    }

    fn by_family(&self, picture: &str) -> Option<Look> {
        let (stem, rest) = split_at_number(picture);
        let family = self.families.get(stem)?;
        let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next();
        let number: Option<u32> = digits.and_then(|digits| digits.parse().ok());
        let has_it = |numbers: &RangeInclusive<u32>| number.is_some_and(|it| numbers.contains(&it));
        let numbered = family.numbered.iter().find(|(numbers, _)| has_it(numbers));
        numbered.map(|&(_, look)| look).or(family.others)
    }

    fn by_wildcard(&self, picture: &str) -> Option<Look> {
        let matches = |pattern: &str| {
            let letters = pattern.trim_matches('*');
            match (pattern.starts_with('*'), pattern.ends_with('*')) {
                (true, true) => picture.contains(letters),
                (true, false) => split_at_number(picture).0.ends_with(letters),
                (false, _) => picture.starts_with(letters),
            }
        };
        let found = self.wildcards.iter().filter(|(pattern, _)| matches(pattern));
        found.max_by_key(|(pattern, _)| pattern.trim_matches('*').len()).map(|&(_, look)| look)
    }
}

fn only_once(text: &str, is_repeated: bool) -> Result<(), String> {
    if is_repeated { Err(format!("`{text}` is there twice")) } else { Ok(()) }
}

/// `nec` and `093a`, from `nec093a` or `nec_093a`.
fn split_at_number(name: &str) -> (&str, &str) {
    let first_digit = name.find(|letter: char| letter.is_ascii_digit());
    let (stem, rest) = name.split_at(first_digit.unwrap_or(name.len()));
    (stem.trim_end_matches(['_', '-']), rest)
}

/// `wild` and `dog`, from `Wild Dog`, `WildDog2` or `wild_dog`.
fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        if last.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
