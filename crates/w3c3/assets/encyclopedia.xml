<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="en">
  <!-- A toy encyclopedia for the demo and the tests, written by a language model. It is not
       Wikipedia text and not a reference work. Ids and timestamps are placeholders. -->
  <siteinfo>
    <sitename>Toy Encyclopedia (model-written)</sitename>
    <dbname>toywiki</dbname>
    <base>https://toy.invalid/wiki/Main_Page</base>
    <generator>w3c3</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Special</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="2" case="first-letter">User</namespace>
      <namespace key="4" case="first-letter">Project</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Tiger</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="629" xml:space="preserve">{{Infobox animal|name=Tiger|species=''Panthera tigris''|range=[[Asia]]}}
The '''tiger''' is the largest wild [[cat]]. It has orange fur with black stripes, sharp claws and long teeth. Tigers live in the forests of [[Asia]], where they hunt alone at night.

== Hunting ==
Like the [[lion]], the [[leopard]] and the [[jaguar]], the tiger is a powerful [[predator]] that can roar. It stalks its prey through tall grass and kills [[deer]] and wild pigs with one bite. A female raises her cubs alone.&lt;ref&gt;Cubs stay with their mother for about two years.&lt;/ref&gt; Few of these animals remain in the wild.

{{Reflist}}
[[Category:Animals]]</text>
      <sha1>j54sxo28nd4nw7swhfas43jm56boavn</sha1>
    </revision>
  </page>
  <page>
    <title>Lion</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>2</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>2</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="482" xml:space="preserve">The '''lion''' is a large wild [[cat]] that lives on the grasslands of [[Africa]]. It has golden fur, sharp claws and a loud roar, and the male grows a thick mane. Only the [[tiger]] is a larger cat.

Unlike the [[jaguar]] and the [[leopard]], which hunt alone, lions live in groups called prides. The females hunt together at night and raise their cubs together. This [[predator]] stalks prey such as [[zebra]]s, and kills large animals with its strong teeth.

[[Category:Animals]]</text>
      <sha1>r22xic16t6vsxk5f6y90x21bf1bsp4y</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>3</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>3</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="569" xml:space="preserve">{{For|the car maker|Jaguar Cars}}
The '''jaguar''' is the largest wild [[cat]] of the Americas. It has golden fur with black spots, like a [[leopard]], but a heavier body. Jaguars live in the [[rainforest]], often near the [[River bank|bank]] of a [[river]].

== Hunting ==
Like the [[tiger]], the jaguar swims well and hunts alone at night. This [[predator]] stalks its prey, seizes it with sharp claws and kills it with a powerful bite. It eats [[deer]], turtles and other animals, and can roar like a [[lion]]. A female usually raises two cubs.

[[Category:Animals]]</text>
      <sha1>fd2ry168p86isoellbzn9htganyqezs</sha1>
    </revision>
  </page>
  <page>
    <title>Leopard</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>4</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>4</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="469" xml:space="preserve">The '''leopard''' is a large wild [[cat]] that lives in the forests and grasslands of [[Africa]] and [[Asia]]. It has golden fur with black spots and looks much like the [[jaguar]], although it is lighter.

The leopard is a [[predator]] that hunts alone at night. It stalks its prey and kills it with sharp teeth and claws. It often drags the meal up a tree, out of reach of a [[lion]] or a [[tiger]]. The female hides her cubs from other animals.

[[Category:Animals]]</text>
      <sha1>ir2hjh451z13zm2yuifp34s9bfwniss</sha1>
    </revision>
  </page>
  <page>
    <title>Cat</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>5</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>5</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="477" xml:space="preserve">The '''cat''' is a small [[mammal]] with soft fur, sharp claws and a long tail. Like the [[dog]], it is an animal that people keep as a pet. Its wild relatives include the [[tiger]], the [[lion]], the [[leopard]] and the [[jaguar]].

A cat is a skilled [[predator]] that sees well at night and hunts alone. It stalks small prey, such as a [[mouse]] or a [[bird]], and kills it with its teeth. Pet cats purr but cannot roar. Their young are called kittens.

[[Category:Animals]]</text>
      <sha1>jjo0gfdan3gxgh0ayavmib6zn517q31</sha1>
    </revision>
  </page>
  <page>
    <title>Dog</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>6</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>6</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="477" xml:space="preserve">The '''dog''' is a [[mammal]] descended from the wild [[wolf]]. It has fur, a tail, strong teeth and a keen nose. Dogs were the first animals that people tamed, and like the [[cat]] they are now common pets.

The wolf is a [[predator]] that hunts its prey in packs, much as the [[lion]] does. A pet dog may guard a [[house]], herd sheep or help a hunter to follow [[deer]] through the forest. Dogs bark and wag their tails. Their young are called puppies.

[[Category:Animals]]</text>
      <sha1>6kui9lztg264w9ymqcj5tca8d2crd65</sha1>
    </revision>
  </page>
  <page>
    <title>Mouse</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>7</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>7</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="502" xml:space="preserve">{{For|the pointing device|Computer mouse}}
A '''mouse''' is a small [[mammal]] with soft fur, round ears and a long tail. It is a [[rodent]], an animal whose front teeth never stop growing. Wild mice live in fields and forests, and some are kept as pets.

Mice come out at night to eat seeds, and in a [[house]] they will steal [[bread]] or [[cheese]]. The mouse is the prey of many a [[predator]]: the [[cat]], the fox and the owl all hunt it. Even a large [[bat]] may catch one.

[[Category:Animals]]</text>
      <sha1>k0drmzseuf4nstjn5j0aq71tjsrsucx</sha1>
    </revision>
  </page>
  <page>
    <title>Bat</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>8</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>8</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="531" xml:space="preserve">{{For|the club used in games|Bat (sport)}}
A '''bat''' is the only [[mammal]] that can truly fly. A small bat looks like a [[mouse]] with wings, and has soft fur, large ears and sharp teeth. Many of these wild animals live in caves or in the [[rainforest]].

Bats [[sleep]] by day, hanging by their claws, and hunt at [[night]]. They find their prey, mostly insects, by listening to echoes. Unlike a [[bird]], a bat feeds its young on [[milk]]. An owl, a [[cat]] or another [[predator]] sometimes catches one.

[[Category:Animals]]</text>
      <sha1>bmg40ht345txwpfjubzz42hjmoordn2</sha1>
    </revision>
  </page>
  <page>
    <title>Mammal</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>9</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="508" xml:space="preserve">A '''mammal''' is an animal that has fur or hair and feeds its young on [[milk]]. Mammals have warm blood, and most have four legs, teeth and a tail. They live in forests, grasslands and oceans.

Small mammals include the [[mouse]] and the [[bat]]. Large ones include the [[tiger]], the [[lion]] and the [[jaguar]], wild hunters that kill prey with claws and teeth. People keep some mammals as pets, above all the [[cat]] and the [[dog]]. The blue [[whale]] is the largest animal alive.

[[Category:Animals]]</text>
      <sha1>rpubi8lcapy2tn4gz5au125wyqwgmv5</sha1>
    </revision>
  </page>
  <page>
    <title>Predator</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>10</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="496" xml:space="preserve">A '''predator''' is an animal that hunts and kills other animals, called its prey. Many predators have sharp teeth, strong claws and keen eyes, and many hunt at night. Stripes or spots on the fur help them to hide.

The [[tiger]], the [[lion]], the [[leopard]] and the [[jaguar]] are wild cats that stalk large prey. A pet [[cat]] hunts a [[mouse]] in the same way. The [[wolf]], ancestor of the [[dog]], chases [[deer]] in packs, while a [[bat]] catches insects in the air.

[[Category:Animals]]</text>
      <sha1>dgze81cfbfgyuv2wvcl5aqe2xaq7oin</sha1>
    </revision>
  </page>
  <page>
    <title>Rainforest</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>11</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>11</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="516" xml:space="preserve">A '''rainforest''' is a dense forest of tall trees where heavy [[rain]] falls for most of the year. More kinds of wild animals live there than anywhere else on land. The largest rainforest surrounds the Amazon [[river]].

The top [[predator]] of the Amazon is the [[jaguar]], a spotted [[cat]] that stalks prey along the [[River bank|bank]]. In the forests of [[Asia]] the [[tiger]] and the [[leopard]] hunt deer and monkeys. At night many a [[bat]] leaves its tree to feed on fruit or insects.

[[Category:Animals]]</text>
      <sha1>elgf0agbdjuidmgpxlgbnarhcx0v661</sha1>
    </revision>
  </page>
  <page>
    <title>Car</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>12</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>12</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="559" xml:space="preserve">[[File:Red car.jpg|thumb|200px|A car on a country [[road]]]]
A '''car''', or '''automobile''', is a [[road]] vehicle with four [[wheel]]s and an [[engine]]. The driver steers the vehicle and controls its speed with pedals and brakes. Most cars carry up to five passengers and burn [[petrol]] as fuel.

== Makers ==
Cars are built in factories by makers such as [[Ford]], [[Toyota]] and [[Jaguar Cars|Jaguar]]. Driving is faster than riding a [[bicycle]], but heavy traffic leads many people in a city to travel by [[bus]] or [[train]].

[[Category:Transport]]</text>
      <sha1>ptcf19l9wspnyh6ivit32jhnr5vul6d</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar Cars</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>13</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>13</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="584" xml:space="preserve">{{Infobox company|name=Jaguar|industry=[[Car]]s|founded=1922}}
'''Jaguar Cars''' is a British maker of luxury [[car]]s, long based in [[Coventry]]. Its vehicles are known for speed, comfort and powerful [[engine]]s. For some years the company belonged to [[Ford]].

== Models ==
The E-Type, a sports car with wire [[wheel]]s and a [[petrol]] engine, was shown in Geneva and [[New York]] in 1961. It carried a driver and one passenger, had disc brakes, and was among the fastest vehicles on the [[road]]. Jaguar drivers have won the race at Le Mans seven times.

[[Category:Transport]]</text>
      <sha1>jcitlfkez51gdycr9cu54deu9wgs1ud</sha1>
    </revision>
  </page>
  <page>
    <title>Engine</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>14</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>14</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="510" xml:space="preserve">An '''engine''' is a machine that turns fuel into motion. In a [[car]], the engine burns [[petrol]] or [[diesel]] and drives the [[wheel]]s through a set of gears. The driver presses a pedal to raise the speed of the vehicle.

A sports car from [[Jaguar Cars|Jaguar]] has a powerful engine built for fast driving on the open [[road]]. A [[bus]] needs a large engine to carry its passengers through traffic. The early [[train]] used steam, while many new vehicles have an electric motor.

[[Category:Transport]]</text>
      <sha1>jutno7ly79swyq0kiut0r42jrtkcdcs</sha1>
    </revision>
  </page>
  <page>
    <title>Wheel</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>15</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>15</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="490" xml:space="preserve">A '''wheel''' is a round part that turns on an axle and lets a vehicle roll along a [[road]]. A [[bicycle]] has two wheels, a [[car]] has four, and a [[bus]] often has six. Each carries a rubber [[tyre]].

The [[engine]] drives the wheels, and the brakes slow them when the driver wants less speed. A classic [[Jaguar Cars|Jaguar]] has wheels with wire spokes. A [[train]] travels on steel wheels, which roll so easily that it carries many passengers on little fuel.

[[Category:Transport]]</text>
      <sha1>foc94mv2cm1kztsutedbs9bx41we28y</sha1>
    </revision>
  </page>
  <page>
    <title>Road</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>16</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>16</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="509" xml:space="preserve">A '''road''' is a paved way on which vehicles travel from one town or city to another. Its traffic includes the [[car]], the [[bus]], the [[truck]] and the [[bicycle]]. A road crosses a river by a [[bridge]].

Drivers must obey speed limits and brake at traffic lights. A highway has several lanes for fast driving, with stations that sell [[petrol]] and other fuel. In a big city such as [[New York]], the streets are so crowded with vehicles that passengers often take the [[train]].

[[Category:Transport]]</text>
      <sha1>limn7dshw9ll3s70c6asvl0fu3hpuyb</sha1>
    </revision>
  </page>
  <page>
    <title>Bus</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>17</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>17</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="487" xml:space="preserve">A '''bus''' is a large [[road]] vehicle that carries many passengers along a fixed route. It has a driver, rows of seats, large [[wheel]]s and an [[engine]] that usually burns [[diesel]] fuel. Passengers buy a ticket and board at a stop or station.

A full bus uses less fuel for each passenger than a [[car]], and it reduces traffic. Its speed is lower than that of a [[train]]. In a city such as [[New York]], buses travel through the streets all day and night.

[[Category:Transport]]</text>
      <sha1>36f2yyvujbcrc50we7ac3jz0o0333z6</sha1>
    </revision>
  </page>
  <page>
    <title>Train</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>18</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>18</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="510" xml:space="preserve">A '''train''' is a line of vehicles that travels on a [[railway]]. An [[engine]] pulls the carriages, whose steel [[wheel]]s run on rails. Passengers buy a ticket and board at a station, and the driver controls the speed and the brakes.

A fast train travels from city to city more quickly than a [[car]] or a [[bus]], because it meets no [[road]] traffic. Trains run on electricity or [[diesel]] fuel. In [[New York]], underground trains carry millions of passengers every working day.

[[Category:Transport]]</text>
      <sha1>g9a049vosulwfmjt73ndnhxmkb72z6o</sha1>
    </revision>
  </page>
  <page>
    <title>Bicycle</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>19</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>19</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="523" xml:space="preserve">A '''bicycle''', or '''bike''', is a light vehicle with two [[wheel]]s, each with a rubber [[tyre]]. It has no [[engine]] and needs no [[petrol]] or other fuel. The rider drives it with pedals, steers with handlebars and slows down with brakes.

Bicycles share the [[road]] with the [[car]] and the [[bus]], so many a city builds lanes that keep riders apart from drivers. In heavy traffic a bicycle can match the speed of any vehicle. Some passengers ride to the station and travel on by [[train]].

[[Category:Transport]]</text>
      <sha1>n8ji1axt90pi0j8z78j99cwrobzrwr5</sha1>
    </revision>
  </page>
  <page>
    <title>Petrol</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>20</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>20</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="512" xml:space="preserve">'''Petrol''', or '''gasoline''', is a liquid fuel made from crude [[oil]]. It burns in the [[engine]] of a [[car]], which drives the [[wheel]]s. Drivers fill the tanks of their vehicles at stations beside the [[road]].

A fast, powerful car such as a [[Jaguar Cars|Jaguar]] burns more fuel than a small one, and every vehicle burns more at high speed or in heavy traffic. A [[bus]] or a [[truck]] usually runs on [[diesel]] instead. Exhaust from motor vehicles pollutes the air of a city.

[[Category:Transport]]</text>
      <sha1>cnjsnq3sce9d6b6o2es50lq0ghlxkzu</sha1>
    </revision>
  </page>
  <page>
    <title>New York City</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>21</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>21</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="488" xml:space="preserve">'''New York City''', often called '''New York''', is the largest city in the United States. It stands at the mouth of the Hudson [[River]], and many a [[bridge]] joins its islands. Its streets are full of traffic, and most people travel by [[train]] or [[bus]] rather than drive a [[car]].

The city is a centre of [[money]] and trade, with a great [[stock market]] on [[Wall Street]] and the offices of many a [[bank]]. It is also famous for [[jazz]] and theatre.

[[Category:Transport]]</text>
      <sha1>22md613ydmdnwfcvibl4byw53ewo748</sha1>
    </revision>
  </page>
  <page>
    <title>River</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>22</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>22</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="514" xml:space="preserve">A '''river''' is a large stream of fresh [[water]] that flows downhill to a [[lake]] or the [[sea]]. It is fed by [[rain]] and melting snow. The land along each side is called a [[River bank|bank]].

== Course ==
A young river flows fast through a steep valley. Further down, the current slows, the channel grows deep and wide, and mud and sand settle along the shore. After a storm the water may rise in a [[flood]]. [[Fish]] swim in rivers, [[boat]]s sail on them, and [[bridge]]s cross them.

[[Category:Water]]</text>
      <sha1>2bed6qdrdw79pr1jleo23zgpkjraqzh</sha1>
    </revision>
  </page>
  <page>
    <title>River bank</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>23</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>23</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="465" xml:space="preserve">A '''river bank''' is the sloping land along the edge of a [[river]] or stream. It is made of mud, sand or rock, and it keeps the flowing [[water]] in its channel. The edge of a [[lake]] or the [[sea]] is called a shore.

The current wears away the bank on the outside of a bend. After heavy [[rain]] the water may rise over the banks and [[flood]] the valley. People catch [[fish]] from the bank, tie a [[boat]] to it, or cross by a [[bridge]].

[[Category:Water]]</text>
      <sha1>iz63vq6bk389waafmrqkz7m0us3htw5</sha1>
    </revision>
  </page>
  <page>
    <title>Water</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>24</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>24</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="489" xml:space="preserve">'''Water''' is a clear liquid that all living things need. Most of it is the salt water of the [[sea]], which covers much of the [[Earth]]. Fresh water falls as [[rain]] or snow and flows down streams into a [[river]] or a [[lake]].

Flowing water carves deep valleys, and its current carries mud and sand from the [[River bank|bank]] to the shore. When it rises too high it causes a [[flood]]. [[Fish]] swim in water and [[boat]]s float on it. It freezes into [[ice]].

[[Category:Water]]</text>
      <sha1>ri95whtdn4jinl169tvxsaxkunc6cr0</sha1>
    </revision>
  </page>
  <page>
    <title>Lake</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>25</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>25</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="511" xml:space="preserve">A '''lake''' is a large body of [[water]] surrounded by land. Most lakes hold fresh water, unlike the [[sea]]. They are fed by [[rain]] and streams, and a [[river]] usually flows out at the lowest point of the shore.

Some lakes fill deep valleys that were carved by [[ice]]. The current is weak, so mud and sand settle on the bottom and reeds grow along the [[River bank|bank]]. People swim in lakes, sail [[boat]]s and catch [[fish]]. After a storm a lake may rise and [[flood]] its shore.

[[Category:Water]]</text>
      <sha1>mj7r0wgim576ldz1059nzknye21197j</sha1>
    </revision>
  </page>
  <page>
    <title>Sea</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>26</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>26</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="502" xml:space="preserve">The '''sea''', or '''ocean''', is the body of salt [[water]] that covers most of the [[Earth]]. It is far deeper and wider than any [[lake]], and nearly every large [[river]] flows into it. Waves and currents move sand along its shore.

The tide rises and falls because of the pull of the [[moon]]. A storm can drive waves over the coast and cause a [[flood]]. [[Fish]] and [[whale]]s swim in the sea, and [[boat]]s sail across it. Water that evaporates from it returns as [[rain]].

[[Category:Water]]</text>
      <sha1>76yq6sqry7lnj9fvvqrhsc7wh2chwxy</sha1>
    </revision>
  </page>
  <page>
    <title>Rain</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>27</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>27</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="496" xml:space="preserve">'''Rain''' is fresh [[water]] that falls in drops from [[cloud]]s. The clouds form when water evaporates from the [[sea]] or a [[lake]], rises and cools. In cold weather it falls as snow instead.

Rain soaks into the land or flows down streams into a [[river]], washing mud and sand along the valley. After a heavy storm the current grows strong, and the water may rise over the [[River bank|bank]] in a [[flood]]. A [[rainforest]] grows where rain falls for most of the year.

[[Category:Water]]</text>
      <sha1>b6wue37czbnuhp56bcwwsy0xtcxgsos</sha1>
    </revision>
  </page>
  <page>
    <title>Flood</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>28</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>28</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="487" xml:space="preserve">A '''flood''' happens when [[water]] rises and covers land that is usually dry. After heavy [[rain]] or melting snow, a [[river]] may flow over its [[River bank|bank]] and fill the valley. A storm can also drive the [[sea]] or a [[lake]] over the shore.

The deep, fast current of a flood can sweep away a [[bridge]], and people may have to escape by [[boat]]. When the water falls it leaves mud and sand behind. A [[dam]] across the stream helps to hold floods back.

[[Category:Water]]</text>
      <sha1>5dipwv9dhsxy15f8jhqi45yiwup2vrd</sha1>
    </revision>
  </page>
  <page>
    <title>Bridge</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>29</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>29</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="473" xml:space="preserve">A '''bridge''' is a structure that crosses a [[river]], a stream or a valley. It reaches from one [[River bank|bank]] to the other, carrying a [[road]] or a railway above the [[water]]. Long bridges even cross a [[lake]] or an arm of the [[sea]].

The piers of a bridge stand deep in the mud and must resist the current, above all in a [[flood]]. Some bridges rise to let a tall [[boat]] sail through. The Brooklyn Bridge in [[New York]] opened in 1883.

[[Category:Water]]</text>
      <sha1>houk76dlw668elik1dlgb6e02sj63ei</sha1>
    </revision>
  </page>
  <page>
    <title>Boat</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>30</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>30</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="460" xml:space="preserve">A '''boat''' is a small vessel that floats on [[water]]. It is moved by oars, a sail or an [[engine]]. Boats travel along a [[river]] or across a [[lake]], while a large [[ship]] can face the waves and storms of the open [[sea]].

People use boats to catch [[fish]] and to cross a stream where there is no [[bridge]]. A boat left alone drifts with the current, so it is tied to the [[River bank|bank]] or pulled up on the sand of the shore.

[[Category:Water]]</text>
      <sha1>72touf8qs3jm7hrk3ms7c7gbkq4mlh2</sha1>
    </revision>
  </page>
  <page>
    <title>Fish</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>31</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>31</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="503" xml:space="preserve">A '''fish''' is an animal that lives in [[water]], breathes with gills and swims with fins. Some fish live in the fresh water of a [[river]], a stream or a [[lake]], and others in the deep salt [[sea]].

The [[salmon]] grows up in the ocean and then swims up a river, against the current, to lay its eggs. Other fish hide in the mud near the shore. People catch fish from a [[boat]] or from the [[River bank|bank]]. Large sea fish may contain traces of [[Mercury (element)|mercury]].

[[Category:Water]]</text>
      <sha1>i6q2wl2o6rod8nb4uck7pwgrugjo15a</sha1>
    </revision>
  </page>
  <page>
    <title>Money</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>32</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>32</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="495" xml:space="preserve">'''Money''' is anything that people accept as payment when they buy and sell goods. It includes [[cash]], in the form of [[coin]]s and notes, and deposits held in an account at a [[bank]]. Each country's money is its [[currency]].

== Uses ==
People earn money as income, spend it, save it and pay [[tax]] on it. A customer who needs more can borrow it as a [[loan]] and repay the debt with [[interest]]. Investors put money into the [[stock market]] in the hope of a profit.

[[Category:Money]]</text>
      <sha1>s7jau4q8by9o0ebvq890eohplqt9f47</sha1>
    </revision>
  </page>
  <page>
    <title>Bank</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>33</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>33</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="540" xml:space="preserve">{{For|the edge of a river|River bank}}
A '''bank''' is a business that keeps and lends [[money]]. Customers deposit their income and savings in an account, and they can withdraw [[cash]] or pay for goods with a [[credit card]].

== Lending ==
The bank lends these deposits to people who want to borrow. It earns a profit because it charges more [[interest]] on a [[loan]] than it pays on savings. A central bank issues a country's [[currency]]. Many large financial firms have offices on [[Wall Street]] in [[New York]].

[[Category:Money]]</text>
      <sha1>82w8miucu487a0r35v6yfj25xgezyy1</sha1>
    </revision>
  </page>
  <page>
    <title>Coin</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>34</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>34</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="512" xml:space="preserve">A '''coin''' is a small piece of metal used as [[money]]. Early coins were made of [[gold]] or silver, and their value came from the metal. Today a government issues coins as part of its [[currency]], such as the [[dollar]] or the euro.

Coins and notes together are called [[cash]]. Customers use coins to pay small prices when they buy goods, and a [[credit card]] for larger payments. People who save coins can deposit them in an account at a [[bank]], where the savings earn [[interest]].

[[Category:Money]]</text>
      <sha1>61wsfj4hwuzgxcqvl39z93cvw27hpoy</sha1>
    </revision>
  </page>
  <page>
    <title>Cash</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>35</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>35</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="497" xml:space="preserve">'''Cash''' is [[money]] in the form of notes and [[coin]]s. Each [[currency]], such as the [[dollar]], has its own. A customer who buys goods with cash pays the price at once and owes no debt, unlike one who uses a [[credit card]] or a [[loan]].

People withdraw cash from an account at a [[bank]], and a business deposits the payments that it receives. Savings kept as cash earn no [[interest]] and lose value when prices rise. Income paid in cash is still subject to [[tax]].

[[Category:Money]]</text>
      <sha1>9fbl4xorfv9ptj65omu5hlx5eower41</sha1>
    </revision>
  </page>
  <page>
    <title>Loan</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>36</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>36</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="501" xml:space="preserve">A '''loan''' is [[money]] that one party lends and another borrows. The borrower owes a debt and must repay it with [[interest]]. Most loans come from a [[bank]], which lends the savings that customers deposit in their accounts.

A business borrows to invest and earn a profit. A family may take a loan called a [[mortgage]] to buy a [[house]], and make payments from its income for many years. A [[credit card]] is a small loan that lets a customer pay for goods without [[cash]].

[[Category:Money]]</text>
      <sha1>cs0g9e1tbkmjvs9yxpug0cjcoeit382</sha1>
    </revision>
  </page>
  <page>
    <title>Interest</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>37</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>37</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="512" xml:space="preserve">'''Interest''' is the price paid to borrow [[money]]. A [[bank]] charges interest when it lends, and pays interest to customers who deposit savings in an account. The difference is a source of its profit.

The rate on the debt of a [[credit card]] is usually higher than on a [[loan]] such as a [[mortgage]]. A central bank raises rates to slow rising prices and protect the value of the [[currency]], which often moves the [[stock market]]. Investors may pay [[tax]] on income from interest.

[[Category:Money]]</text>
      <sha1>8e121togko7fvtuqxupsw777u52ybtk</sha1>
    </revision>
  </page>
  <page>
    <title>Currency</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>38</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>38</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="496" xml:space="preserve">A '''currency''' is the [[money]] used in a country, such as the [[dollar]], the euro or the yen. A central [[bank]] issues it as [[cash]], and people use its notes and [[coin]]s to pay for goods. The government collects [[tax]] in it.

Investors and banks buy and sell currencies on a financial market, where the price of one in another is the exchange rate. The value of a currency depends on trade, debt and [[interest]] rates. Many currencies were once backed by [[gold]].

[[Category:Money]]</text>
      <sha1>18ye7xosr7y3ijjax0iraxzvybpaatc</sha1>
    </revision>
  </page>
  <page>
    <title>Stock market</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>39</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>39</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="508" xml:space="preserve">A '''stock market''' is a financial market where investors buy and sell shares in a business. A company sells shares to raise [[money]] without taking a [[loan]] from a [[bank]]. The largest exchange is on [[Wall Street]] in [[New York]].

The price of a stock rises when investors expect a profit, and often falls when [[interest]] rates rise. Shares may earn more than savings in an account, but they can also lose value. Investors who sell for [[cash]] may pay [[tax]] on their income.

[[Category:Money]]</text>
      <sha1>d7ec8i3ywml2fk8642x48mlc4bgpjws</sha1>
    </revision>
  </page>
  <page>
    <title>Tax</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>40</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>40</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="502" xml:space="preserve">A '''tax''' is [[money]] that people and businesses must pay to a government. Workers pay tax on their income, companies on their profit, and customers on the price of the goods that they buy. [[Interest]] on savings at a [[bank]] and gains on the [[stock market]] may be taxed too.

Payment is made in the country's [[currency]], usually from an account rather than in [[cash]]. A government that spends more than it collects must borrow, and each [[loan]] adds to the public debt.

[[Category:Money]]</text>
      <sha1>c0c3tu0optlsvzit1ft986ac593msfx</sha1>
    </revision>
  </page>
  <page>
    <title>Credit card</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>41</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>41</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="501" xml:space="preserve">A '''credit card''' lets a customer pay for goods without [[cash]]. The [[bank]] that issues the card pays the price to the business, and the customer owes the [[money]] as a debt on an account.

Each payment is thus a small [[loan]]. A customer who does not repay it within about a month is charged [[interest]] at a high rate, from which the bank earns a profit. Cards are used to buy on the [[internet]], and abroad in a foreign [[currency]], where they save carrying [[coin]]s.

[[Category:Money]]</text>
      <sha1>cnahfzbgny5bp1v8f5dqpcf5gexxj58</sha1>
    </revision>
  </page>
  <page>
    <title>Wall Street</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>42</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>42</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="533" xml:space="preserve">'''Wall Street''' is a street in [[New York]] and the centre of its financial district. It is home to the largest [[stock market]] in the world, where investors buy and sell shares for [[dollar]]s. Many a [[bank]] has had its offices there.

Firms on Wall Street invest [[money]], trade [[currency]] and arrange [[loan]]s for business, earning a profit from fees and [[interest]]. In 1929 share prices crashed. Investors could not pay their debts, and in the years that followed many customers lost their savings.

[[Category:Money]]</text>
      <sha1>0e080o3o9ng5341tj6kv58jd3fazbtu</sha1>
    </revision>
  </page>
  <page>
    <title>Music</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>43</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>43</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="516" xml:space="preserve">'''Music''' is the art of arranging sound into melody, harmony and rhythm. A [[composer]] writes the notes, and musicians perform them by singing a [[song]] or playing an instrument such as the [[piano]], the [[violin]], the [[guitar]] or the [[drum]].

== Styles ==
Classical music is often played by an [[orchestra]], while [[jazz]] and rock are played by a band. An audience may listen at a [[concert]] or to a recording. Nearly every people in the world has its own tunes, singers and dances.

[[Category:Music]]</text>
      <sha1>2bvecnkp9i9dfjd8r8ka8lvrqvahxox</sha1>
    </revision>
  </page>
  <page>
    <title>Piano</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>44</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>44</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="524" xml:space="preserve">The '''piano''' is a musical instrument with a [[Musical keyboard|keyboard]] of black and white keys. When the musician plays a note, a hammer strikes the strings and makes a sound. A pianist can play melody and harmony together.

Many a [[composer]] has written classical [[music]] for the piano, alone or with a [[violin]] or an [[orchestra]]. The instrument is also played in a [[jazz]] band and accompanies the singer of a [[song]]. A grand piano is used to perform for the audience at a [[concert]].

[[Category:Music]]</text>
      <sha1>35vuu9yd2mtnj3nk1e6gnuu7ekcctka</sha1>
    </revision>
  </page>
  <page>
    <title>Violin</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>45</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>45</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="510" xml:space="preserve">The '''violin''' is a wooden musical instrument with four strings. The musician holds it under the chin and plays the notes with a bow. It has a higher sound than the [[cello]], and unlike the [[guitar]] it has no frets.

Violins often play the melody in an [[orchestra]]. Many a [[composer]] has written classical [[music]] for violin and [[piano]], to be performed for an audience at a [[concert]]. The instrument is also heard in [[jazz]] and in folk bands, which play dance tunes on it.

[[Category:Music]]</text>
      <sha1>l6ixmocbs6j9urq0e8zk4du6anfaqj6</sha1>
    </revision>
  </page>
  <page>
    <title>Guitar</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>46</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>46</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="519" xml:space="preserve">The '''guitar''' is a musical instrument that usually has six strings. The musician plucks them to play the notes of a melody, or strums chords for rhythm and harmony. It is larger than a [[violin]] and easier to carry than a [[piano]].

A singer often plays the guitar to accompany a [[song]]. The electric guitar makes a sound loud enough for a large [[concert]] audience, and it performs beside the [[drum]]s in a rock or [[jazz]] band. Many a [[composer]] has written classical [[music]] for it.

[[Category:Music]]</text>
      <sha1>dhcxe3331psrww9b578ghq8ww48ht3g</sha1>
    </revision>
  </page>
  <page>
    <title>Orchestra</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>47</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>47</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="528" xml:space="preserve">An '''orchestra''' is a large group of musicians who play classical [[music]] together. Its instruments include strings, such as the [[violin]] and the [[cello]], as well as [[flute]]s, horns and [[drum]]s. A [[piano]] or a singer sometimes joins them.

A conductor keeps the rhythm and balances the sound of melody and harmony, following the notes that the [[composer]] wrote. Orchestras perform for an audience in a [[concert]] hall. The oldest one in the United States was founded in [[New York]] in 1842.

[[Category:Music]]</text>
      <sha1>1lfav4cvvwdd3n111k411a9rasnkheg</sha1>
    </revision>
  </page>
  <page>
    <title>Composer</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>48</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>48</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="538" xml:space="preserve">A '''composer''' is a musician who writes [[music]]. The composer chooses the melody, harmony and rhythm, and sets down the notes for each instrument. The work may be a short [[song]] for one singer or a [[symphony]] for a whole [[orchestra]].

Many composers try out the sound of a tune at the [[piano]]. Mozart, a classical composer, played both the [[Musical keyboard|keyboard]] and the [[violin]], and performed for [[concert]] audiences as a child. Duke Ellington wrote [[jazz]] for the musicians of his own band.

[[Category:Music]]</text>
      <sha1>e7zr5ad4tfquxa4i4sg0tguqxp1ln96</sha1>
    </revision>
  </page>
  <page>
    <title>Song</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>49</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>49</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="503" xml:space="preserve">A '''song''' is a short piece of [[music]] for the human voice. A singer sings words to a melody, often while a musician plays the harmony on an instrument such as the [[piano]] or the [[guitar]]. In a band, [[drum]]s keep the rhythm.

Some songs are written by a [[composer]], while folk tunes pass from singer to singer without written notes. Songs are performed for an audience at a [[concert]], in styles from classical to [[jazz]] and rock. A lullaby helps a child to [[sleep]].

[[Category:Music]]</text>
      <sha1>9fe8pepvwu9bzvwm1or83huwnwtk00g</sha1>
    </revision>
  </page>
  <page>
    <title>Drum</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>50</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>50</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="497" xml:space="preserve">A '''drum''' is a musical instrument made of a skin stretched over a hollow shell. The musician plays it by striking the skin with sticks or hands, which makes a loud sound. Drums are among the oldest instruments in [[music]].

Unlike a [[piano]] or a [[violin]], a drum seldom plays the notes of a melody. It keeps the rhythm of a [[song]] for the singer and the [[guitar]] in a rock or [[jazz]] band. A classical [[orchestra]] also performs with large drums at a [[concert]].

[[Category:Music]]</text>
      <sha1>ejnoyg1er0wyp66qkt216lq5kbiwonm</sha1>
    </revision>
  </page>
  <page>
    <title>Jazz</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>51</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>51</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="531" xml:space="preserve">'''Jazz''' is a style of [[music]] that began among African American musicians in New Orleans and later flourished in [[New York]]. It has a swinging rhythm and rich harmony. Players take the melody of a [[song]] and invent new notes as they perform.

A jazz band may include a singer and instruments such as the [[trumpet]], the [[piano]], the [[guitar]] and the [[drum]]s, and sometimes a [[violin]]. Audiences listen to it in clubs and at [[concert]]s. Its sound has influenced many a classical [[composer]].

[[Category:Music]]</text>
      <sha1>d5dj7rbtmebmhdf4otb20cek1cv5n5y</sha1>
    </revision>
  </page>
  <page>
    <title>Concert</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>52</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>52</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="496" xml:space="preserve">A '''concert''' is a live performance of [[music]] for an audience. At a classical concert an [[orchestra]] plays the work of a [[composer]], often with one musician who performs the melody on a solo instrument such as the [[piano]] or the [[violin]].

At a rock or [[jazz]] concert, a singer and a band perform [[song]]s with [[guitar]]s and [[drum]]s, and listeners may dance to the rhythm. A concert hall is built so that the sound of every note reaches the whole audience.

[[Category:Music]]</text>
      <sha1>5apmx11qpn5t41by29vt2xeeo0zohv2</sha1>
    </revision>
  </page>
  <page>
    <title>Planet</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>53</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>53</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="534" xml:space="preserve">A '''planet''' is a large round body in space that moves in an [[orbit]] around a [[star]]. Eight planets circle the [[Sun]] in the solar system, held by its gravity. Many have a [[moon]], and most have an atmosphere.

== The solar system ==
[[Mercury (planet)|Mercury]], [[Venus]], [[Earth]] and [[Mars]] are small and have a rocky surface, while [[Jupiter]] is a giant ball of gas. Planets shine in the sky by reflected light. Astronomers observe them through a [[telescope]] and send spacecraft to explore them.

[[Category:Space]]</text>
      <sha1>dg65m3163opg6rb854s9kctjgns7wyk</sha1>
    </revision>
  </page>
  <page>
    <title>Moon</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>54</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>54</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="661" xml:space="preserve">[[File:Full moon.jpg|thumb|alt=A grey disc|The Moon seen through a [[telescope]]]]
The '''Moon''' is the natural satellite of the [[planet]] [[Earth]]. Gravity holds it in an [[orbit]] that takes about a month. It shines in the night sky by reflecting the light of the [[Sun]].

Like [[Mercury (planet)|Mercury]], the Moon has almost no atmosphere, and its rocky surface is covered with craters that astronomers observe by [[telescope]]. In 1969 a spacecraft first landed [[astronaut]]s there.&lt;ref name="apollo"&gt;The mission was Apollo 11.&lt;/ref&gt; Other planets of the solar system, such as [[Mars]] and [[Jupiter]], have moons too.

{{Reflist}}
[[Category:Space]]</text>
      <sha1>1cavqdiqsnjtp9fn1cou54fypdrrkkq</sha1>
    </revision>
  </page>
  <page>
    <title>Sun</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>55</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>55</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="515" xml:space="preserve">The '''Sun''' is the [[star]] at the centre of the solar system. It is a huge ball of hot gas whose gravity holds every [[planet]] in its [[orbit]]. [[Mercury (planet)|Mercury]] is the nearest planet, followed by [[Venus]], [[Earth]] and [[Mars]].

Light from the Sun crosses space and reaches the Earth in about eight minutes. In an eclipse the [[moon]] hides it, and its outer atmosphere shines in the dark sky. Astronomers observe its surface with spacecraft and with a special [[telescope]].

[[Category:Space]]</text>
      <sha1>i6nqa6tbyuejkd7vbostyffagxjsf78</sha1>
    </revision>
  </page>
  <page>
    <title>Earth</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>56</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>56</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="501" xml:space="preserve">'''Earth''' is the third [[planet]] from the [[Sun]], between [[Venus]] and [[Mars]]. It is the only body in the solar system known to have life. It has a rocky surface, mostly covered by [[water]], and gravity holds an atmosphere around it.

The Earth completes one [[orbit]] in a year and has one natural satellite, the [[Moon]]. Because it spins, each [[star]] seems to cross the sky. An [[astronaut]] in a spacecraft sees it shine with blue light against the darkness of space.

[[Category:Space]]</text>
      <sha1>ollvwzr9mctgj62hbe22ou0xyjbxdxr</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (planet)</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>57</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>57</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="521" xml:space="preserve">'''Mercury''' is the smallest [[planet]] in the solar system and the nearest to the [[Sun]]. It completes an [[orbit]] in 88 days. It has weak gravity, almost no atmosphere and no natural satellite.

Its rocky surface is covered with craters, like that of the [[Moon]]. Seen from [[Earth]], Mercury shines like a [[star]] low in the sky, and is harder to find than [[Venus]] or [[Mars]]. Astronomers struggle to observe it by [[telescope]] in the Sun's light, but spacecraft have mapped it from space.

[[Category:Space]]</text>
      <sha1>h7y2bknkpzhspyfsxf9v4hgp52psn1x</sha1>
    </revision>
  </page>
  <page>
    <title>Mars</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>58</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>58</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="526" xml:space="preserve">'''Mars''' is the fourth [[planet]] from the [[Sun]]. It is larger than [[Mercury (planet)|Mercury]] but smaller than [[Earth]], and its [[orbit]] takes nearly two years. It shines in the night sky like a red [[star]].

Mars has weak gravity, a thin atmosphere and a rocky surface with craters and the tallest volcano of any planet in the solar system. Astronomers observing by [[telescope]] found its two small [[moon]]s in 1877. Many spacecraft have crossed space to land there, but no [[astronaut]] has.

[[Category:Space]]</text>
      <sha1>lmzsgzwrsykw022kqahie4ffywjrppt</sha1>
    </revision>
  </page>
  <page>
    <title>Star</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>59</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>59</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="471" xml:space="preserve">A '''star''' is a huge ball of hot gas, held together by gravity, that shines with its own light. The nearest star to [[Earth]] is the [[Sun]], at the centre of the solar system. The others lie far away in space.

Stars are seen best in a dark sky with no [[moon]]. With a [[telescope]], astronomers observe billions of them in our [[galaxy]], and have found that many have a [[planet]] in [[orbit]]. The colour of a star shows how hot its surface is.

[[Category:Space]]</text>
      <sha1>3mgo71erz2d3mc8mja6ck3kczjetkq9</sha1>
    </revision>
  </page>
  <page>
    <title>Orbit</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>60</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>60</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="533" xml:space="preserve">An '''orbit''' is the curved path that one body follows around another in space, held by gravity. Each [[planet]] of the solar system is in orbit around the [[Sun]], our [[star]], and the [[Moon]] is in orbit around the [[Earth]].

Astronomers observe that nearer planets move faster: [[Mercury (planet)|Mercury]] circles the Sun in 88 days, while [[Mars]] needs 687. A [[rocket]] can launch a satellite, a [[telescope]] or a spacecraft with an [[astronaut]] into orbit, high above the surface and the atmosphere.

[[Category:Space]]</text>
      <sha1>586sj6hej0601uqq162lnxmg6gg6z7p</sha1>
    </revision>
  </page>
  <page>
    <title>Telescope</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>61</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>61</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="544" xml:space="preserve">A '''telescope''' gathers light with a lens or mirror so that astronomers can observe distant bodies in the sky. It shows the craters on the surface of the [[Moon]], the red [[planet]] [[Mars]], the phases of [[Mercury (planet)|Mercury]] and many a faint [[star]].

Galileo used one to find four satellites of Jupiter, which supported the idea that the [[Earth]] circles the [[Sun]] in a solar system. The atmosphere blurs light, so some telescopes are launched into [[orbit]], where they observe each [[galaxy]] from space.

[[Category:Space]]</text>
      <sha1>jy4rl39ep5yh9uqjs36mguou7h18ode</sha1>
    </revision>
  </page>
  <page>
    <title>Astronaut</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>62</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>62</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="546" xml:space="preserve">An '''astronaut''' is a person trained to travel in space. A [[rocket]] launches the spacecraft through the atmosphere and into [[orbit]] around the [[Earth]]. There astronauts float, observe the [[planet]] below, and see each [[star]] shine in a black sky.

Twelve astronauts walked among the craters of the [[Moon]] between 1969 and 1972, in the weak gravity of its rocky surface. Others have repaired a satellite or a space [[telescope]]. Future crews may explore [[Mars]], further out from the [[Sun]] in the solar system.

[[Category:Space]]</text>
      <sha1>hq3kj927s6e0r1n5nmjlr0r84ttyckd</sha1>
    </revision>
  </page>
  <page>
    <title>Bread</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>63</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>63</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="484" xml:space="preserve">'''Bread''' is a food made by baking a dough of [[flour]], water and salt in a hot [[oven]]. [[Yeast]] makes the dough rise. A baker sells it by the loaf, and many people bake it in their own kitchen.

== Eating ==
People eat bread at almost any meal. A slice is spread with [[butter]] and jam for [[breakfast]], served with [[soup]], or filled with [[cheese]] to make a sandwich. A recipe with [[milk]], eggs and sugar gives a sweet loaf that tastes like [[cake]].

[[Category:Food]]</text>
      <sha1>kezt5tic7cgw6oaafgqk36k66u3qeip</sha1>
    </revision>
  </page>
  <page>
    <title>Butter</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>64</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>64</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="468" xml:space="preserve">'''Butter''' is a soft yellow food made by churning the cream of [[milk]]. Like [[cheese]], it is a dairy product rich in fat, and salt is often added for taste. People spread it on a slice of [[bread]] and eat it at [[breakfast]] or with [[soup]].

In the kitchen, butter is melted in a hot pan for [[cooking]] eggs and vegetables. Many a recipe mixes it with [[flour]] and sugar to make a dough or a sweet [[cake]], which is baked in the [[oven]].

[[Category:Food]]</text>
      <sha1>c2yqhunp5b3wrutnsmcaddgh5m6os8z</sha1>
    </revision>
  </page>
  <page>
    <title>Cheese</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>65</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>65</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="488" xml:space="preserve">'''Cheese''' is a dairy food made from the curds of [[milk]], with salt added. It may be soft or hard, and its taste grows stronger with age. Like [[butter]] and cream, it is rich in fat.

People eat a slice of cheese with [[bread]], in a sandwich, at [[breakfast]] or at the end of a meal. In [[cooking]], it is melted over a hot dish, served on onion [[soup]], or baked on pizza dough in the [[oven]]. One sweet recipe mixes it with eggs and sugar to make a [[cake]].

[[Category:Food]]</text>
      <sha1>hsuh80gnrnkbzeua4qed77ec7rnkzdq</sha1>
    </revision>
  </page>
  <page>
    <title>Milk</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>66</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>66</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="472" xml:space="preserve">'''Milk''' is a white liquid food that a [[mammal]] makes for its young. People drink the milk of the [[cow]], often at [[breakfast]], and a dairy turns it into cream, [[butter]] and [[cheese]]. It contains fat and sugar and has a mild, sweet taste.

Milk is used for [[cooking]] in most kitchens. Many a recipe mixes it with [[flour]] and eggs to bake a [[cake]] or a soft loaf of [[bread]]. It is also stirred into hot [[soup]] and served with a meal.

[[Category:Food]]</text>
      <sha1>ovxkxrxsoheg5g4kcisws915fl7xrud</sha1>
    </revision>
  </page>
  <page>
    <title>Flour</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>67</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>67</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="475" xml:space="preserve">'''Flour''' is a powder made by grinding [[wheat]] or another grain. It is a basic food in most kitchens. A baker mixes it with water, salt and [[yeast]] into a dough, and bakes the loaf of [[bread]] in a hot [[oven]].

A recipe for a sweet [[cake]] mixes flour with [[butter]], sugar, eggs and [[milk]]. In [[cooking]], flour is stirred into melted fat in a pan to thicken a [[soup]] or a [[cheese]] sauce. It has little taste and should not be eaten raw.

[[Category:Food]]</text>
      <sha1>9g54v0sjyupdylgxp4sqi2hm46z035z</sha1>
    </revision>
  </page>
  <page>
    <title>Oven</title>
    <ns>0</ns>
    <id>68</id>
    <revision>
      <id>68</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>68</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="486" xml:space="preserve">An '''oven''' is a hot, closed chamber for [[cooking]] food. Most kitchens have one. A baker uses it to bake a dough of [[flour]] and [[yeast]] into a loaf of [[bread]], and a cook uses it to roast meat and vegetables for a meal.

A recipe says how hot the oven should be. A sweet [[cake]] of [[butter]], sugar, eggs and [[milk]] needs gentle heat, while pizza with melted [[cheese]] tastes best when baked fast. A dish can also be kept warm there until it is served.

[[Category:Food]]</text>
      <sha1>19bak8lvzfdfyepq51itk3lzm3hrdgf</sha1>
    </revision>
  </page>
  <page>
    <title>Cooking</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>69</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>69</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="502" xml:space="preserve">'''Cooking''' is preparing food with heat, which makes it safer to eat and improves its taste. A cook works in a kitchen and often follows a recipe. Common ingredients are [[flour]], eggs, [[milk]], [[cheese]], vegetables, meat, salt and sugar.

Food can be boiled in a pot, like [[soup]], or fried in a hot pan with [[butter]] or other fat. Dough for [[bread]] and batter for [[cake]] are baked in an [[oven]]. The finished dish is served as a meal, such as [[breakfast]] or dinner.

[[Category:Food]]</text>
      <sha1>dsxf1meqpfg80foptt4mcwew27ej748</sha1>
    </revision>
  </page>
  <page>
    <title>Soup</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>70</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>70</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="464" xml:space="preserve">'''Soup''' is a liquid food made by [[cooking]] vegetables, meat or [[fish]] in a pot of water with salt. It is usually served hot, and people eat it at the start of a meal with a slice of [[bread]] and [[butter]].

Every kitchen has its own recipe. A cook may thicken the soup with [[flour]], or stir in [[milk]] or cream for a richer taste. French onion soup is a dish topped with [[cheese]] and baked in the [[oven]] until the top has melted.

[[Category:Food]]</text>
      <sha1>lx3v2uxmvogvaw72am1kpw97hbaakos</sha1>
    </revision>
  </page>
  <page>
    <title>Cake</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>71</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>71</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="482" xml:space="preserve">A '''cake''' is a sweet food baked in an [[oven]]. The usual recipe mixes [[flour]], sugar, eggs, [[butter]] and [[milk]] in a bowl. Unlike the dough of [[bread]], the batter usually rises without [[yeast]].

A baker may cover the cake with cream, jam or melted [[chocolate]] for a richer taste, and some cakes are made with soft [[cheese]]. People eat a slice with tea or after a meal. Baking a cake is often a child's first lesson in [[cooking]] in the kitchen.

[[Category:Food]]</text>
      <sha1>6llgrzyxoxxf161rxj3rzutzziofmsu</sha1>
    </revision>
  </page>
  <page>
    <title>Breakfast</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>72</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>72</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="517" xml:space="preserve">'''Breakfast''' is the first meal of the day, eaten in the morning after [[sleep]]. Common foods are a slice of [[bread]] spread with [[butter]] and jam, cereal with [[milk]] and sugar, or [[cheese]]. Many people drink hot tea or [[coffee]].

A larger breakfast needs some [[cooking]] in the kitchen, such as eggs fried in a pan with salt. One sweet recipe mixes [[flour]], eggs and milk into pancakes. In some countries people eat [[soup]], or a loaf that the baker serves fresh from the [[oven]].

[[Category:Food]]</text>
      <sha1>3xxu1ywn2fbi359dbpzzagbup60zn55</sha1>
    </revision>
  </page>
  <page>
    <title>Physician</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>73</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>73</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="550" xml:space="preserve">A '''physician''', or '''doctor''', is a person trained in [[medicine]]. The doctor examines a sick patient, asks about symptoms such as pain or [[fever]], and tests the blood to find which [[disease]] is the cause.

== Work ==
Doctors treat illness with drugs or [[surgery]], and protect health by giving a [[vaccine]] against infection. Some work in a small clinic, and others in a [[hospital]], where they share the care of patients with a [[nurse]]. Their simplest medical tools are the [[thermometer]] and the stethoscope.

[[Category:Medicine]]</text>
      <sha1>kuuu5rkz2yliiu6jcdwif0yvo6jyw2b</sha1>
    </revision>
  </page>
  <page>
    <title>Nurse</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>74</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>74</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="535" xml:space="preserve">A '''nurse''' is a person trained to care for sick patients. Nurses work with a [[doctor]] in a [[hospital]] or a clinic, where they treat illness and injury. They give [[medicine]], take blood and clean wounds to prevent infection.

A nurse watches the patient for pain and other symptoms of [[disease]], and checks for [[fever]] with a [[thermometer]]. Nurses also assist in [[surgery]], give [[vaccine]]s and teach people about health. Florence Nightingale founded a school for their medical training in 1860.

[[Category:Medicine]]</text>
      <sha1>6fekokf6eqtvjny0ry7px0b4xd3nt60</sha1>
    </revision>
  </page>
  <page>
    <title>Hospital</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>75</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>75</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="533" xml:space="preserve">A '''hospital''' is a place where sick and injured patients receive medical care. A [[doctor]] examines each patient and treats the illness with [[medicine]] or [[surgery]]. A [[nurse]] gives drugs, takes blood and watches for symptoms such as pain and [[fever]].

Patients with a serious [[disease]] stay in a [[bed]] on a ward until their health improves, while others visit a clinic for treatment or a [[vaccine]]. An [[ambulance]] brings emergency cases. Hospitals are kept very clean to prevent infection.

[[Category:Medicine]]</text>
      <sha1>qwt2k70prp9sbexi6d7y5vc1oi3oyzc</sha1>
    </revision>
  </page>
  <page>
    <title>Medicine</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>76</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>76</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="550" xml:space="preserve">'''Medicine''' is the science of protecting health and treating [[disease]]. A [[doctor]] examines the patient, studies symptoms such as pain and [[fever]], and chooses a treatment. The word also means a drug that a sick person takes.

Medical care is given in a clinic or a [[hospital]], often by a [[nurse]]. An [[antibiotic]] can cure an infection, a [[vaccine]] can prevent an illness, and [[surgery]] can repair the body. Doctors once treated patients with [[Mercury (element)|mercury]], which is now known to be a poison.

[[Category:Medicine]]</text>
      <sha1>gx1ml61efa0skt3gs6apfvhvdduk9i7</sha1>
    </revision>
  </page>
  <page>
    <title>Disease</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>77</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>77</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="505" xml:space="preserve">A '''disease''' is an illness that harms the health of the body. Many diseases are infections caused by a [[virus]] or bacteria. A sick patient may have symptoms such as pain, a cough or a [[fever]].

A [[doctor]] examines the patient and tests the blood to find the cause, then treats it with [[medicine]] or [[surgery]]. Serious cases need medical care from a [[nurse]] in a [[hospital]]. A [[vaccine]] given at a clinic prevents some diseases, and others can be cured with drugs.

[[Category:Medicine]]</text>
      <sha1>azf75wepmsorbufkqowtabfch1u5f43</sha1>
    </revision>
  </page>
  <page>
    <title>Fever</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>78</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>78</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="516" xml:space="preserve">A '''fever''' is a rise in the temperature of the body. It is a common symptom of [[disease]], above all of infection by a [[virus]] or bacteria. A [[nurse]] measures it with a [[thermometer]], which in the past held [[Mercury (element)|mercury]].

A sick patient with a fever often feels weak and in pain, and needs rest and care. [[Medicine]] can lower the temperature. If the illness lasts, a [[doctor]] should examine the patient, and may order a blood test or treatment in a [[hospital]].

[[Category:Medicine]]</text>
      <sha1>a7cx8b9u9jfag50fyov49nc4ea6kj6y</sha1>
    </revision>
  </page>
  <page>
    <title>Thermometer</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>79</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>79</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="548" xml:space="preserve">A '''thermometer''' is a device that measures temperature. A [[doctor]] or a [[nurse]] uses a medical thermometer to learn whether a sick patient has a [[fever]], which is a symptom of infection and other [[disease]].

The older kind is a glass tube of [[Mercury (element)|mercury]], a liquid [[metal]] that expands when the body warms it. Because mercury is a poison that harms health, nearly every [[hospital]] and clinic now uses electronic ones. Regular readings show whether [[medicine]] is helping to treat the illness.

[[Category:Medicine]]</text>
      <sha1>mzau6vr3vfcplhvwv8tkzboow4a6wtp</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (element)</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>80</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>80</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="540" xml:space="preserve">'''Mercury''', or '''quicksilver''', is a chemical element with the symbol Hg. It is a heavy, silvery [[metal]] that is liquid at room temperature. It was long used in the glass [[thermometer]] with which a [[nurse]] checked a patient for [[fever]].

Mercury is a poison that harms health, although many a [[doctor]] once gave it as a [[medicine]] to treat [[disease]]. It builds up in [[fish]] and in the blood. Symptoms of the illness include shaking and pain, and sick patients need medical care in a [[hospital]].

[[Category:Medicine]]</text>
      <sha1>dtkwyrct3tvnnc5l1cqqgb6lknhdq73</sha1>
    </revision>
  </page>
  <page>
    <title>Surgery</title>
    <ns>0</ns>
    <id>81</id>
    <revision>
      <id>81</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>81</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="517" xml:space="preserve">'''Surgery''' is the branch of [[medicine]] that treats injury or [[disease]] by operating on the body. It is done in a [[hospital]] by a [[doctor]] called a surgeon, with the help of a [[nurse]]. Drugs keep the patient from feeling pain.

After the operation the patient needs medical care and rest in [[bed]]. Nurses clean the wound, test the blood and watch for [[fever]], a symptom of infection that is treated with an [[antibiotic]]. The patient later visits a clinic until health returns.

[[Category:Medicine]]</text>
      <sha1>iha9knf6uc2mgyjjicxgw16b0y0xegq</sha1>
    </revision>
  </page>
  <page>
    <title>Vaccine</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>82</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>82</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="520" xml:space="preserve">A '''vaccine''' is a [[medicine]] that teaches the body to fight an infection before it causes illness. A [[doctor]] or a [[nurse]] gives it to the patient at a clinic or a [[hospital]], usually with a needle. The blood then carries antibodies against the [[virus]] or bacteria.

Some patients have mild symptoms afterwards, such as pain or a [[fever]], but few become sick. Vaccines are among the best medical tools for protecting health, and they have wiped out one deadly [[disease]], smallpox.

[[Category:Medicine]]</text>
      <sha1>l38hqmgz288xb4cpg4vgxfpchocea5a</sha1>
    </revision>
  </page>
  <page>
    <title>Sleep</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>83</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>83</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="488" xml:space="preserve">'''Sleep''' is a natural state of rest in which the eyes close and the mind is less aware of the world. Most people sleep at [[night]], lying in a warm [[bed]] with a soft [[pillow]] and a [[blanket]], and wake in the morning.

== Stages ==
A tired person falls asleep most easily in a dark, quiet [[bedroom]]. Deep sleep comes first, and the sleeper [[dream]]s more in the later hours. A short sleep by day is a nap. People with [[insomnia]] lie awake and cannot rest.

[[Category:Home]]</text>
      <sha1>ohbwz42stc043arh5be6av6qt0kekkd</sha1>
    </revision>
  </page>
  <page>
    <title>Dream</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>84</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>84</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="524" xml:space="preserve">A '''dream''' is a story of images and feelings that passes through the mind during [[sleep]]. People dream for about two hours each [[night]] while they rest in [[bed]], and their closed eyes move quickly. Most dreams are forgotten on waking in the morning.

A frightening dream is a [[nightmare]]. The sleeper may wake in a dark, quiet [[bedroom]], clutching the [[pillow]] or the [[blanket]], and find it hard to fall asleep again. Frequent nightmares can lead to [[insomnia]] and leave a person tired.

[[Category:Home]]</text>
      <sha1>6lx73fcqu216335po7jz6m7710cpqik</sha1>
    </revision>
  </page>
  <page>
    <title>Bed</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>85</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>85</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="490" xml:space="preserve">A '''bed''' is a piece of [[furniture]] on which people lie to rest and [[sleep]]. It has a soft [[mattress]] covered with sheets, a [[pillow]] for the head and a warm [[blanket]]. It usually stands in the [[bedroom]] of a [[house]].

A tired person goes to bed at [[night]], falls asleep, [[dream]]s and wakes in the morning. People spend about a third of their hours there, so a comfortable bed in a dark, quiet room matters. Someone with [[insomnia]] lies awake in it.

[[Category:Home]]</text>
      <sha1>akdv5u6tjof8i0ae8jbsbvi81r3fl32</sha1>
    </revision>
  </page>
  <page>
    <title>Pillow</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>86</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>86</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="489" xml:space="preserve">A '''pillow''' is a soft cushion on which the head rests during [[sleep]]. It is filled with feathers or foam and lies on the [[mattress]] of a [[bed]], with the sheets and a warm [[blanket]]. Nearly every [[bedroom]] has one.

A comfortable pillow helps a tired person to fall asleep at [[night]] and to wake in the morning without a stiff neck. A sleeper may hug it during a [[dream]], while someone with [[insomnia]] lies awake for hours in the dark, turning it over.

[[Category:Home]]</text>
      <sha1>daddtznb8tkaz766hkkwhsnrxs2vto4</sha1>
    </revision>
  </page>
  <page>
    <title>Blanket</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>87</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>87</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="481" xml:space="preserve">A '''blanket''' is a large, soft cloth, often of [[wool]], that keeps a person warm during [[sleep]]. It is spread over the sheets of a [[bed]], below the [[pillow]]. In a cold [[house]] people may need several at [[night]].

A tired child often falls asleep more easily with a favourite blanket, and holds it on waking from a bad [[dream]] in a dark [[bedroom]]. Adults lie under one to rest or take a quiet nap. In the morning it is folded on the [[mattress]].

[[Category:Home]]</text>
      <sha1>rbqnqrjleoyd2h05svo72xs1guazz9u</sha1>
    </revision>
  </page>
  <page>
    <title>Night</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>88</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>88</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="490" xml:space="preserve">'''Night''' is the dark time between evening and morning, when the [[Sun]] is below the horizon and the [[moon]] may be seen. The hours of night are quiet, and most people feel tired and go to [[bed]].

They lie in a [[bedroom]] under a warm [[blanket]], rest their heads on a [[pillow]], fall asleep and [[dream]] until they wake. People with [[insomnia]] stay awake and get little [[sleep]]. Some animals, such as the [[bat]] and the owl, rest by day and wake at night.

[[Category:Home]]</text>
      <sha1>ibr9jdp9j8lraf3zgmb1p2o8ugd3767</sha1>
    </revision>
  </page>
  <page>
    <title>Bedroom</title>
    <ns>0</ns>
    <id>89</id>
    <revision>
      <id>89</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>89</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="478" xml:space="preserve">A '''bedroom''' is the room of a [[house]] where people rest and [[sleep]]. Its main piece of [[furniture]] is a [[bed]], with a [[mattress]], sheets, a soft [[pillow]] and a warm [[blanket]]. It often has a lamp and a wardrobe too.

Curtains keep the room dark and quiet at [[night]], so that a tired person can lie down, fall asleep and [[dream]]. An alarm clock wakes the sleeper in the morning. In many homes each child has a comfortable bedroom upstairs.

[[Category:Home]]</text>
      <sha1>8j4o7iaa5lvpi7u54qdsmx4lbd5ngil</sha1>
    </revision>
  </page>
  <page>
    <title>House</title>
    <ns>0</ns>
    <id>90</id>
    <revision>
      <id>90</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>90</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="481" xml:space="preserve">A '''house''' is a building in which people make their home. It has walls, a roof, doors and windows, and keeps a family warm and dry. Its rooms hold [[furniture]], and include a kitchen for [[cooking]] and at least one [[bedroom]].

At [[night]] the house grows dark and quiet, and the tired family goes to [[bed]] to rest and [[sleep]] until morning. Many homes have a garden, and a [[cat]] or a [[dog]] that naps on a soft [[blanket]] in a comfortable corner.

[[Category:Home]]</text>
      <sha1>6y4e0z3ksi5l6vxrwxmggcxcugiesye</sha1>
    </revision>
  </page>
  <page>
    <title>Insomnia</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>91</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>91</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="495" xml:space="preserve">'''Insomnia''' is trouble in falling asleep or staying asleep. A person with insomnia lies awake in [[bed]] for hours at [[night]], or wakes too early in the morning, and feels tired all day from lack of [[sleep]].

Worry, noise, [[coffee]] and bad [[dream]]s can all keep the mind from rest. It helps to avoid naps and to keep the [[bedroom]] dark and quiet, with a comfortable [[pillow]] and a soft [[blanket]]. If the trouble lasts for weeks, a [[doctor]] can offer advice.

[[Category:Home]]</text>
      <sha1>8i67ii228vnhqkg40f3s9p4ik68nwc1</sha1>
    </revision>
  </page>
  <page>
    <title>Computer</title>
    <ns>0</ns>
    <id>92</id>
    <revision>
      <id>92</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>92</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="591" xml:space="preserve">A '''computer''' is an electronic machine that stores and processes digital data. Its [[processor]] runs programs, called [[software]], which are kept in [[Computer memory|memory]]. The user types on a [[Computer keyboard|keyboard]], clicks with a [[Computer mouse|mouse]] and reads text on the screen of a [[Computer monitor|monitor]].

== Kinds ==
A desktop computer has separate hardware devices joined by cables, while a [[laptop]] holds them all in one case. Most computers connect to a network such as the [[internet]], over which users send files and messages.

[[Category:Computers]]</text>
      <sha1>o3s7o1lka6q09gazzy5ly9klbl5h055</sha1>
    </revision>
  </page>
  <page>
    <title>Computer keyboard</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>93</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>93</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="546" xml:space="preserve">A '''computer keyboard''' is an input device with which a user types text and data into a [[computer]]. Each key sends a digital code to the [[processor]], and the [[software]] shows the letter on the screen of the [[Computer monitor|monitor]].

The keyboard and the [[Computer mouse|mouse]] are the main hardware for controlling programs, editing files and using the [[internet]]. A desktop keyboard connects by a cable or a wireless link, while that of a [[laptop]] is built in. Its layout comes from the [[typewriter]].

[[Category:Computers]]</text>
      <sha1>dxnmty955inxmedexda152n1gfyqxw8</sha1>
    </revision>
  </page>
  <page>
    <title>Computer mouse</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>94</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>94</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="547" xml:space="preserve">A '''computer mouse''' is an input device that moves a pointer on the screen of a [[Computer monitor|monitor]]. The user slides it beside the [[Computer keyboard|keyboard]] and clicks a button to open a file, select text or run a program on the [[computer]].

The mouse sends digital data to the [[software]] by a cable or a wireless link. It makes pages on the [[internet]] easy to browse. This piece of desktop hardware is named after the [[mouse]], since its cable looks like a tail. A [[laptop]] has a touchpad instead.

[[Category:Computers]]</text>
      <sha1>l3t0lwp7a4lz5hut29b5d2tzyqd9s4o</sha1>
    </revision>
  </page>
  <page>
    <title>Software</title>
    <ns>0</ns>
    <id>95</id>
    <revision>
      <id>95</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>95</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="565" xml:space="preserve">'''Software''' is the set of programs that run on a [[computer]], as opposed to its hardware. A programmer types the code as text, and the [[processor]] follows it to work on digital data held in [[Computer memory|memory]].

The operating system of a desktop or [[laptop]] stores files and controls each device, reading input from the [[Computer keyboard|keyboard]] and the [[Computer mouse|mouse]] and drawing on the screen of the [[Computer monitor|monitor]]. Users click to download other programs over a network such as the [[internet]].

[[Category:Computers]]</text>
      <sha1>6oeaszxc1npr7siz2gb25lmljsus6ap</sha1>
    </revision>
  </page>
  <page>
    <title>Internet</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>96</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>96</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="587" xml:space="preserve">The '''internet''' is a worldwide network that connects billions of [[computer]]s and other electronic devices. Digital data travels over cables and wireless links, so that users can send messages, download files and run programs on distant hardware.

To read a page, the user opens [[software]] called a [[web browser]] on a desktop or [[laptop]], types an address on the [[Computer keyboard|keyboard]] and clicks with the [[Computer mouse|mouse]]. The text is loaded into [[Computer memory|memory]] and appears on the screen of the [[Computer monitor|monitor]].

[[Category:Computers]]</text>
      <sha1>8z7bn8xz3jqidbpg70qkrxbnsglk67z</sha1>
    </revision>
  </page>
  <page>
    <title>Computer monitor</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>97</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>97</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="562" xml:space="preserve">A '''computer monitor''' is an electronic device whose screen shows text and pictures from a [[computer]]. The [[software]] stores each picture as digital data in [[Computer memory|memory]], and the hardware sends it along a cable many times a second.

On the screen the user sees what is typed on the [[Computer keyboard|keyboard]], and clicks on files and programs with the [[Computer mouse|mouse]]. A desktop has a separate monitor, while a [[laptop]] has one in its lid. Large screens show several pages from the [[internet]] at once.

[[Category:Computers]]</text>
      <sha1>15ireylahbcl0wln4mno8iuiy266cz3</sha1>
    </revision>
  </page>
  <page>
    <title>Laptop</title>
    <ns>0</ns>
    <id>98</id>
    <revision>
      <id>98</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>98</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="554" xml:space="preserve">A '''laptop''' is a portable [[computer]] that runs on a battery. One folding case holds all its hardware: the [[processor]], the [[Computer memory|memory]], a screen and a [[Computer keyboard|keyboard]]. The user types text on the keys and clicks with a touchpad or a [[Computer mouse|mouse]].

A laptop runs the same [[software]] as a desktop and stores the same programs, files and digital data. It connects to the [[internet]] over a wireless network, and to a larger [[Computer monitor|monitor]] or another device by a cable.

[[Category:Computers]]</text>
      <sha1>l7ayaoe55vgjmy9p6l9r5endvxveza3</sha1>
    </revision>
  </page>
  <page>
    <title>Computer memory</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>99</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>99</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="548" xml:space="preserve">'''Computer memory''' is the electronic hardware in which a [[computer]] stores digital data and the code of running programs. The [[processor]] reads it very quickly. A desktop or [[laptop]] with more memory can run more [[software]] at once.

Memory holds the text that a user types on the [[Computer keyboard|keyboard]], the picture on the screen of the [[Computer monitor|monitor]] and pages loaded from the [[internet]]. Its contents vanish when the power is off, so files are saved on a disk or another storage device.

[[Category:Computers]]</text>
      <sha1>8inqboudeg2a9eo5epsd30hcudtqe7z</sha1>
    </revision>
  </page>
  <page>
    <title>Sport</title>
    <ns>0</ns>
    <id>100</id>
    <revision>
      <id>100</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>100</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="523" xml:space="preserve">A '''sport''' is a physical game or contest with rules. Players compete alone or in a team, and try to score points and win the match. A coach trains them, and fans watch from the seats of a [[stadium]].

Many sports are played with a [[ball]]. In [[football]] the players kick it across a field, in [[tennis]] they hit it with a racket, and in [[baseball]] and [[cricket]] they hit it with a [[Bat (sport)|bat]]. Teams in a league compete for a championship, and athletes meet at the [[Olympic Games]].

[[Category:Sport]]</text>
      <sha1>bo9ooyhjjg0s4kcu94p3bmk0nr9tqpo</sha1>
    </revision>
  </page>
  <page>
    <title>Baseball</title>
    <ns>0</ns>
    <id>101</id>
    <revision>
      <id>101</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>101</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="501" xml:space="preserve">'''Baseball''' is a [[sport]] played by two teams of nine players on a field. The pitcher throws a [[ball]], and the batter tries to hit it with a [[Bat (sport)|bat]] and score by running round four bases. The team with more runs wins the game.

Baseball resembles [[cricket]], and rivals American [[football]] among fans in the United States. Its modern rules grew up in [[New York]], whose Yankees have won the most league championships. Crowds watch each match in a [[stadium]].

[[Category:Sport]]</text>
      <sha1>1otjhh7zkkv31wn3wt42zwr3vryi1uy</sha1>
    </revision>
  </page>
  <page>
    <title>Cricket</title>
    <ns>0</ns>
    <id>102</id>
    <revision>
      <id>102</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>102</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="483" xml:space="preserve">'''Cricket''' is a [[sport]] played by two teams of eleven players on an oval field. The bowler aims a hard [[ball]] at the wicket, and the batter tries to hit it with a flat [[Bat (sport)|bat]]. As in [[baseball]], the team that scores more runs wins the game.

Its rules were written in England, like those of [[football]] and [[tennis]]. A match may last five days. In India, fans fill the [[stadium]] to watch their team compete in a league or a championship.

[[Category:Sport]]</text>
      <sha1>2z9kbr6kw06n1vhezat6bbqb0kn7r36</sha1>
    </revision>
  </page>
  <page>
    <title>Bat (sport)</title>
    <ns>0</ns>
    <id>103</id>
    <revision>
      <id>103</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>103</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="482" xml:space="preserve">A '''bat''' is a club of wood or metal with which a player hits the [[ball]] in a [[sport]]. A [[baseball]] bat is round, while a [[cricket]] bat is flat and made of [[willow]]. The rules of each game limit its size.

The batter swings the bat to send the ball across the field and score runs, so that the team can win the match. A great hit may reach the fans in the [[stadium]]. [[Tennis]] players use a racket instead, and [[football]] players use their feet.

[[Category:Sport]]</text>
      <sha1>1csygyyyfdnjrqex565fdzh9to3i2cz</sha1>
    </revision>
  </page>
  <page>
    <title>Ball</title>
    <ns>0</ns>
    <id>104</id>
    <revision>
      <id>104</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>104</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="480" xml:space="preserve">A '''ball''' is a round object that players throw, kick, catch or hit in a game. The rules of each [[sport]] fix its size and weight. In [[football]], a team scores by kicking a large ball across the field into a goal.

In [[baseball]] and [[cricket]], a player hits a small hard ball with a [[Bat (sport)|bat]] to score runs. In [[tennis]], players win points by hitting a light ball with a racket. Fans in the [[stadium]] watch the ball throughout the match.

[[Category:Sport]]</text>
      <sha1>sj6go1i81zscdym71yrw0cixpt3omue</sha1>
    </revision>
  </page>
  <page>
    <title>Football</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>105</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>105</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="501" xml:space="preserve">'''Football''', or '''soccer''', is a [[sport]] played by two teams of eleven players on a grass field. They kick a [[ball]] and try to score goals, and the team with more goals wins the match. A [[referee]] enforces the rules of the game.

Unlike [[cricket]], [[baseball]] or [[tennis]], football needs no [[Bat (sport)|bat]] or racket, and it has more fans than any other sport. Each team has a coach and competes in a league. Huge crowds watch a championship in the [[stadium]].

[[Category:Sport]]</text>
      <sha1>1dtzi9vwo48sp8a8qfqozg1yw47zf7i</sha1>
    </revision>
  </page>
  <page>
    <title>Tennis</title>
    <ns>0</ns>
    <id>106</id>
    <revision>
      <id>106</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>106</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="503" xml:space="preserve">'''Tennis''' is a [[sport]] played on a court by two players or two teams of two. Each player hits a [[ball]] over a net with a racket, which unlike the [[Bat (sport)|bat]] of [[cricket]] or [[baseball]] has strings. Players score points to win games, sets and the match.

The rules were written in England, like those of [[football]]. The best players travel with a coach and compete for four great championships. One is held in [[New York]], where fans watch in a huge [[stadium]].

[[Category:Sport]]</text>
      <sha1>p6iy14a54f1i1yrvl9voh8dwehv19z6</sha1>
    </revision>
  </page>
  <page>
    <title>Stadium</title>
    <ns>0</ns>
    <id>107</id>
    <revision>
      <id>107</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>107</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="515" xml:space="preserve">A '''stadium''' is a large place for [[sport]], with a field surrounded by seats. Fans come to watch their team play a match of [[football]], [[baseball]] or [[cricket]], and cheer when the players score and win the game.

A [[tennis]] stadium is usually smaller, so that the crowd can follow the [[ball]]. The largest stadiums hold league championships and the [[Olympic Games]], where athletes from many countries compete. When no game is being played, a stadium may be used for a [[concert]].

[[Category:Sport]]</text>
      <sha1>fhwq6altqh2j7h3xsk0njcwwjmhsc3e</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury</title>
    <ns>0</ns>
    <id>108</id>
    <revision>
      <id>108</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>108</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="181" xml:space="preserve">'''Mercury''' may refer to:

* [[Mercury (planet)]], the planet nearest to the Sun
* [[Mercury (element)]], a liquid metal
* [[Mercury (mythology)]], a Roman god

{{Disambiguation}}</text>
      <sha1>s7arg362cfr2vwz39q08thyyyuxkgh3</sha1>
    </revision>
  </page>
  <page>
    <title>Doctor</title>
    <ns>0</ns>
    <id>109</id>
    <redirect title="Physician" />
    <revision>
      <id>109</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>109</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" xml:space="preserve">#REDIRECT [[Physician]]</text>
      <sha1>p3cdwvnmdzov520tvnzue4db0t1pbht</sha1>
    </revision>
  </page>
  <page>
    <title>New York</title>
    <ns>0</ns>
    <id>110</id>
    <redirect title="New York City" />
    <revision>
      <id>110</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>110</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" xml:space="preserve">#REDIRECT [[New York City]]</text>
      <sha1>fguwxdk2gcsxqgyjyebxl9aqpn0mg0x</sha1>
    </revision>
  </page>
  <page>
    <title>Automobile</title>
    <ns>0</ns>
    <id>111</id>
    <redirect title="Car" />
    <revision>
      <id>111</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>111</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">#REDIRECT [[Car]]</text>
      <sha1>c6x4yfqs3y6bcmvil10revd8njy6si5</sha1>
    </revision>
  </page>
  <page>
    <title>Gasoline</title>
    <ns>0</ns>
    <id>112</id>
    <redirect title="Petrol" />
    <revision>
      <id>112</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>112</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" xml:space="preserve">#REDIRECT [[Petrol]]</text>
      <sha1>1hq75keqmzvjhh0eb4rszhdpka0r44w</sha1>
    </revision>
  </page>
  <page>
    <title>Bike</title>
    <ns>0</ns>
    <id>113</id>
    <redirect title="Bicycle" />
    <revision>
      <id>113</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>113</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" xml:space="preserve">#REDIRECT [[Bicycle]]</text>
      <sha1>92cuahg4la2sos264x9q3ha0eapwbdw</sha1>
    </revision>
  </page>
  <page>
    <title>Ocean</title>
    <ns>0</ns>
    <id>114</id>
    <redirect title="Sea" />
    <revision>
      <id>114</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>114</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">#REDIRECT [[Sea]]</text>
      <sha1>adhlp9rs65queqmio7pajhuw5zmrpwo</sha1>
    </revision>
  </page>
  <page>
    <title>Soccer</title>
    <ns>0</ns>
    <id>115</id>
    <redirect title="Football" />
    <revision>
      <id>115</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>115</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" xml:space="preserve">#REDIRECT [[Football]]</text>
      <sha1>723bsyoy828i5619j8hc3yp6k3rhqns</sha1>
    </revision>
  </page>
  <page>
    <title>Mice</title>
    <ns>0</ns>
    <id>116</id>
    <redirect title="Mouse" />
    <revision>
      <id>116</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>116</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" xml:space="preserve">#REDIRECT [[Mouse]]</text>
      <sha1>jqhvbmg3yds8m9osa9yz16ga8rfyg49</sha1>
    </revision>
  </page>
  <page>
    <title>Panthera tigris</title>
    <ns>0</ns>
    <id>117</id>
    <redirect title="Tiger" />
    <revision>
      <id>117</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>117</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" xml:space="preserve">#REDIRECT [[Tiger]]</text>
      <sha1>gjzupt9nled9xs24qtwgcrmmxvcbglx</sha1>
    </revision>
  </page>
  <page>
    <title>Riverbank</title>
    <ns>0</ns>
    <id>118</id>
    <redirect title="River bank" />
    <revision>
      <id>118</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>118</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" xml:space="preserve">#REDIRECT [[River bank]]</text>
      <sha1>im4k6ph17nhmnh88krrigjcf63g9972</sha1>
    </revision>
  </page>
  <page>
    <title>Quicksilver</title>
    <ns>0</ns>
    <id>119</id>
    <redirect title="Mercury (element)" />
    <revision>
      <id>119</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>119</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" xml:space="preserve">#REDIRECT [[Mercury (element)]]</text>
      <sha1>s403wpbujcrsuvrzwjhn9ed58w9bera</sha1>
    </revision>
  </page>
  <page>
    <title>Baseball bat</title>
    <ns>0</ns>
    <id>120</id>
    <redirect title="Bat (sport)" />
    <revision>
      <id>120</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>120</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" xml:space="preserve">#REDIRECT [[Bat (sport)]]</text>
      <sha1>9foff2f4reyfd88yxu55hwd1us6erxf</sha1>
    </revision>
  </page>
  <page>
    <title>Stock exchange</title>
    <ns>0</ns>
    <id>121</id>
    <redirect title="Stock market" />
    <revision>
      <id>121</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>121</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" xml:space="preserve">#REDIRECT [[Stock market]]</text>
      <sha1>6y2fc7c06jz4osocge49k4voaoc7dn3</sha1>
    </revision>
  </page>
  <page>
    <title>Illness</title>
    <ns>0</ns>
    <id>122</id>
    <redirect title="Disease" />
    <revision>
      <id>122</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>122</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" xml:space="preserve">#REDIRECT [[Disease]]</text>
      <sha1>0yj876vky5n66rlu3fwm6qmv4atzpw1</sha1>
    </revision>
  </page>
  <page>
    <title>Nightmare</title>
    <ns>0</ns>
    <id>123</id>
    <redirect title="Dream" />
    <revision>
      <id>123</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>123</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" xml:space="preserve">#REDIRECT [[Dream]]</text>
      <sha1>8q8lix2ufymnh7nllwd5t21u3lmlkem</sha1>
    </revision>
  </page>
  <page>
    <title>Desktop computer</title>
    <ns>0</ns>
    <id>124</id>
    <redirect title="Computer" />
    <revision>
      <id>124</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>124</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" xml:space="preserve">#REDIRECT [[Computer#Kinds]]</text>
      <sha1>ka0wjjh4tc1gtq1ucf1siz0ib6zhzv4</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Animals</title>
    <ns>14</ns>
    <id>125</id>
    <revision>
      <id>125</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>125</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="43" xml:space="preserve">Articles about animals and where they live.</text>
      <sha1>8k9iw9e9roytzz3vwftxk5qeb1mmci2</sha1>
    </revision>
  </page>
</mediawiki>
