<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="de">
<siteinfo><dbname>dewiki</dbname><case>first-letter</case><namespaces><namespace key="0"/><namespace key="6">Datei</namespace></namespaces></siteinfo>
<page><title>Otter</title><ns>0</ns><id>1</id><revision><id>1</id><timestamp>2026-01-01T00:00:00Z</timestamp><model>wikitext</model><text>Der [[Fisch]] &amp;amp; &lt;ref&gt;x&lt;/ref&gt;<![CDATA[taucht]]></text></revision></page>
<page><title>Lutra</title><ns>0</ns><redirect title="Otter"/><revision><text>#REDIRECT [[Otter]]</text></revision></page>
<page><title>Datei:O</title><revision><text deleted="deleted"/></revision></page>
</mediawiki>
