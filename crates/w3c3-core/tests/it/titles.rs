use w3c3_core::{ConceptId, Titles};
use w3c3_store::{Format, Writer};

fn titles() -> Titles {
    let mut writer = Writer::temporary(Format::INDEX).unwrap();
    let articles = ["Sea otter", "Sea Otter", "Café", "Otters: A History"];
    let redirects = [("Enhydra", ConceptId(0)), ("SEA OTTER", ConceptId(3))];
    Titles::write(&mut writer, articles.into_iter(), redirects.into_iter()).unwrap();
    Titles::open(&writer.checkpoint().unwrap()).unwrap()
}

#[test]
fn a_title_is_found_however_it_is_typed() {
    let titles = titles();
    for (typed, title) in [
        ("CAFE\u{301}", "Café"),
        (" otters:_a  history ", "Otters: A History"),
        ("enhydra", "Sea otter"),
    ] {
        assert_eq!(titles.title(titles.find(typed).unwrap()), title);
    }
    assert_eq!([titles.find("Sea"), titles.find("")], [None, None]);
}

#[test]
fn case_chooses_between_namesakes() {
    let titles = titles();
    assert_eq!(titles.named("sea otter").count(), 3);
    for (typed, concept) in [
        ("Sea otter", 0),
        ("sea otter", 0),
        ("Sea Otter", 1),
        ("sea_Otter", 1),
        ("Sea  Otter", 1),
        ("SEA OTTER", 3),
    ] {
        assert_eq!(titles.find(typed), Some(ConceptId(concept)), "{typed}");
    }
}
