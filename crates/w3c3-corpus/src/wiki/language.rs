//! The names that a language's wiki uses but its dump does not list. All are lower-cased.

/// The code that a corpus records: `de` for `de-CH`, and `en` for Simple English.
pub(crate) fn language_code(tag: &str) -> String {
    let tag = tag.trim().to_lowercase();
    match tag.as_str() {
        "simple" => "en".into(),
        // Unlike other Chinese, it is written in Latin letters.
        "zh-min-nan" => "nan".into(),
        _ => tag.split(['-', '_']).next().unwrap_or_default().into(),
    }
}

pub(super) struct Conventions {
    /// Split at `|`, as is the next.
    pub files_and_categories: &'static str,
    pub other_namespaces: &'static str,
    pub redirect_words: &'static [&'static str],
    pub disambiguation_templates: &'static [&'static str],
}

/// What holds on every wiki.
pub(super) const CANONICAL: Conventions = Conventions {
    files_and_categories: "file|image|category",
    other_namespaces: "media|special|talk|user|user talk|project|project talk|wikipedia|\
        wikipedia talk|wp|file talk|image talk|mediawiki|mediawiki talk|template|template talk|\
        help|help talk|category talk|module|module talk",
    redirect_words: &["redirect"],
    disambiguation_templates: &["disambig", "disambiguation"],
};

impl Conventions {
    pub fn of(language: &str) -> &'static Self {
        match language {
            "en" => &Self {
                files_and_categories: "",
                other_namespaces: "wt|tm|portal|portal talk|draft|draft talk",
                redirect_words: &[],
                disambiguation_templates: &[
                    "dab",
                    "disamb",
                    "disambiguation page",
                    "disambiguation cleanup",
                    "disambig-cleanup",
                    "hndis",
                    "hndis-cleanup",
                    "geodis",
                    "numberdis",
                    "mathdab",
                    "roaddis",
                    "schooldis",
                    "hospitaldis",
                    "mil-unit-dis",
                    "tladisambig",
                    "2cc",
                    "3cc",
                    "4cc",
                ],
            },
            "de" => &Self {
                files_and_categories: "datei|bild|kategorie",
                other_namespaces: "medium|spezial|diskussion|benutzer|benutzerin|\
                    benutzer diskussion|benutzerin diskussion|bild diskussion|vorlage|hilfe|\
                    portal|wd|bd",
                redirect_words: &["weiterleitung"],
                disambiguation_templates: &["begriffsklärung"],
            },
            "es" => &Self {
                files_and_categories: "archivo|imagen|categoría",
                other_namespaces: "medio|especial|discusión|usuario|usuaria|usuario discusión|\
                    usuaria discusión|plantilla|ayuda|portal|anexo|wikiproyecto",
                redirect_words: &["redirección", "redireccion"],
                disambiguation_templates: &["desambiguación", "desambiguacion", "desambig", "des"],
            },
            "fr" => &Self {
                files_and_categories: "fichier|catégorie",
                other_namespaces: "média|spécial|discussion|discuter|utilisateur|utilisatrice|\
                    discussion utilisateur|discussion utilisatrice|wikipédia|modèle|aide|portail|\
                    projet",
                redirect_words: &["redirection"],
                disambiguation_templates: &[
                    "homonymie",
                    "homonymie de personnes",
                    "patronymie",
                    "toponymie",
                    "bandeau standard pour page d'homonymie",
                ],
            },
            "it" => &Self {
                files_and_categories: "immagine|categoria",
                other_namespaces: "speciale|discussione|utente|discussioni utente|aiuto|portale|\
                    progetto",
                redirect_words: &["rinvia", "rinvio", "rimando"],
                disambiguation_templates: &["disambigua"],
            },
            "nl" => &Self {
                files_and_categories: "bestand|afbeelding|categorie",
                other_namespaces: "speciaal|overleg|gebruiker|overleg gebruiker|sjabloon|portaal",
                redirect_words: &["doorverwijzing"],
                disambiguation_templates: &["dp", "dpintro", "doorverwijspagina"],
            },
            "pt" => &Self {
                files_and_categories: "ficheiro|arquivo|imagem|categoria",
                other_namespaces: "multimédia|especial|discussão|usuário|usuária|usuário(a)|\
                    utilizador|utilizadora|wikipédia|predefinição|ajuda|portal|anexo",
                redirect_words: &["redirecionamento"],
                disambiguation_templates: &["desambiguação", "desambig"],
            },
            "ru" => &Self {
                files_and_categories: "файл|изображение|категория|к",
                other_namespaces: "медиа|служебная|обсуждение|участник|участница|\
                    обсуждение участника|обсуждение участницы|википедия|вп|шаблон|ш|справка|\
                    портал|проект",
                redirect_words: &["перенаправление", "перенапр"],
                disambiguation_templates: &[
                    "неоднозначность",
                    "многозначность",
                    "список однофамильцев",
                    "список тёзок",
                    "список полных тёзок",
                ],
            },
            _ => &CANONICAL,
        }
    }
}

/// Whether this is one of the many English templates such as `Airport disambiguation`. Those that
/// start otherwise mark a redirect or style a title.
pub(super) fn is_disambiguation_family(name: &str) -> bool {
    name.ends_with(" disambiguation")
        && !["r ", "redirect ", "italic "].iter().any(|start| name.starts_with(start))
}
