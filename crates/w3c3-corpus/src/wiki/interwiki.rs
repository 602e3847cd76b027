//! Prefixes that lead to other wikis, which a dump does not list. Both lists are split at `|`.

/// Wikimedia's projects, and the outside sites that articles link to most.
pub(super) const PROJECTS: &str = "\
    w|wikipedia|wikt|wiktionary|n|wikinews|b|wikibooks|q|wikiquote|s|wikisource|oldwikisource|\
    species|wikispecies|v|wikiversity|voy|wikivoyage|c|commons|d|wikidata|f|wikifunctions|\
    m|meta|metawiki|metawikipedia|mw|mediawikiwiki|wmf|foundation|wikimedia|incubator|outreach|\
    nost|nostalgia|phab|phabricator|bugzilla|toollabs|toolforge|wikitech|translatewiki|\
    arxiv|doi|hdl|issn|oeis|rfc|google|gutenberg|iarchive|imdbname|imdbtitle|imdbcompany|\
    iso639-3|ethnologue|osmwiki|wikia|wikicities|fandom|wikitravel|memoryalpha|meatball";

/// The language editions of Wikipedia, closed ones and old spellings included.
pub(super) const LANGUAGES: &str = "\
    aa|ab|ace|ady|af|ak|als|alt|am|ami|an|ang|ann|anp|ar|arc|ary|arz|as|ast|atj|av|avk|awa|ay|az|\
    azb|ba|ban|bar|bat-smg|bbc|bcl|bdr|be|be-tarask|be-x-old|bew|bg|bh|bi|bjn|blk|bm|bn|bo|bpy|\
    br|bs|btm|bug|bxr|ca|cbk-zam|cdo|ce|ceb|ch|cho|chr|chy|ckb|co|cr|crh|cs|csb|cu|cv|cy|da|dag|\
    de|dga|din|diq|dk|dsb|dtp|dty|dv|dz|ee|el|eml|en|eo|es|et|eu|ext|fa|fat|ff|fi|fiu-vro|fj|fo|\
    fon|fr|frp|frr|fur|fy|ga|gag|gan|gcr|gd|gl|glk|gn|gom|gor|got|gpe|gsw|gu|guc|gur|guw|gv|ha|\
    hak|haw|he|hi|hif|ho|hr|hsb|ht|hu|hy|hyw|hz|ia|iba|id|ie|ig|igl|ii|ik|ilo|inh|io|is|it|iu|ja|\
    jam|jbo|jv|ka|kaa|kab|kbd|kbp|kcg|kg|kge|ki|kj|kk|kl|km|kn|knc|ko|koi|kr|krc|ks|ksh|ku|kus|\
    kv|kw|ky|la|lad|lb|lbe|lez|lfn|lg|li|lij|lld|lmo|ln|lo|lrc|lt|ltg|lv|lzh|mad|mai|map-bms|mdf|\
    mg|mh|mhr|mi|min|minnan|mk|ml|mn|mni|mnw|mo|mos|mr|mrj|ms|mt|mus|mwl|my|myv|mzn|na|nah|nan|\
    nap|nb|nds|nds-nl|ne|new|ng|nia|nl|nn|no|nov|nqo|nr|nrm|nso|nup|nv|ny|oc|olo|om|or|os|pa|pag|\
    pam|pap|pcd|pcm|pdc|pfl|pi|pih|pl|pms|pnb|pnt|ps|pt|pwn|qu|rki|rm|rmy|rn|ro|roa-rup|roa-tara|\
    rsk|ru|rue|rup|rw|sa|sah|sat|sc|scn|sco|sd|se|sg|sgs|sh|shi|shn|si|simple|sk|skr|sl|sm|smn|\
    sn|so|sq|sr|srn|ss|st|stq|su|sv|sw|syl|szl|szy|ta|tay|tcy|tdd|te|tet|tg|th|ti|tig|tk|tl|tlh|\
    tly|tn|to|tok|tokipona|tpi|tr|trv|ts|tt|tum|tw|ty|tyv|udm|ug|uk|ur|uz|ve|vec|vep|vi|vls|vo|\
    vro|wa|war|wo|wuu|xal|xh|xmf|yi|yo|yue|za|zea|zgh|zh|zh-classical|zh-cn|zh-min-nan|zh-tw|\
    zh-yue|zu";
