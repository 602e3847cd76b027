use super::{Site, Target, language_code};

#[track_caller]
fn check(site: &Site, link: &str, title: &str) {
    assert_eq!(site.target(link), Target::Article(title.into()));
}

#[test]
fn titles_are_spelled_one_way() {
    let site = Site::new("en");
    for link in ["sea_otter", " Sea  otter ", ":sea%20otter", "Sea&nbsp;otter\u{200e}#Dens"] {
        check(&site, link, "Sea otter");
    }
    check(&site, "e\u{301}clair", "Éclair");
    for unchanged in ["Sea Otter", "ß", "ბუ", "Otters: A History", "100%", "%FF", "AT&T"] {
        check(&site, unchanged, unchanged);
    }
}

#[test]
fn a_case_sensitive_wiki_keeps_its_first_letters() {
    check(&Site { is_case_sensitive: true, ..Site::new("en") }, "sea_otter", "sea otter");
}

#[test]
fn prefixes_lead_elsewhere() {
    let mut site = Site::new("el");
    site.add_namespace(14, "Κατηγορία");
    site.add_namespace(2, "Χρήστης");
    for link in ["κατηγορία : Α", "IMAGE:a.ogg", "Εικόνα:a.JPG", "zh-min-nan:A"] {
        assert_eq!(site.target(link), Target::Hidden, "{link}");
    }
    for link in ["Χρήστης:Α", ":de:Otter", "WP:A", "user_talk:A", "#Dens", "a<b", &"a".repeat(256)]
    {
        assert_eq!(site.target(link), Target::Other, "{link}");
    }
}

#[test]
fn names_follow_the_language() {
    let english = Site::new("en");
    for (language, file, redirect, template) in [
        ("de", "Bild", "WEITERLEITUNG", "begriffsklärung"),
        ("es", "Imagen", "REDIRECCIÓN", "desambiguación"),
        ("fr", "Fichier", "REDIRECTION", "homonymie"),
        ("it", "Immagine", "RINVIA", "disambigua"),
        ("nl", "Afbeelding", "DOORVERWIJZING", "dp"),
        ("pt", "Arquivo", "REDIRECIONAMENTO", "desambiguação"),
        ("ru", "Изображение", "перенаправление", "неоднозначность"),
    ] {
        let (file, redirect) = (format!("{file}:O.ogg"), format!("#{redirect} [[Otter]]"));
        for (site, knows) in [(&Site::new(language), true), (&english, false)] {
            assert_eq!(site.target(&file) == Target::Hidden, knows, "{file}");
            assert_eq!(site.redirect_link(&redirect, false).is_some(), knows, "{redirect}");
            assert_eq!(site.is_disambiguation_template(template), knows, "{template}");
            assert_eq!(site.redirect_link("#Redirect: [[Otter|x]]", false), Some("Otter"));
        }
    }
}

#[test]
fn language_tags_lose_their_variants() {
    let codes = ["simple", "en-simple", "DE-ch", "pt_BR", "zh-min-nan"].map(language_code);
    assert_eq!(codes, ["en", "en", "de", "pt", "nan"]);
}
