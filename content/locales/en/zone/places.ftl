### Terrain, and the words that sectors are named with: an epithet wraps a place noun.

terrain-ark = the Ark

terrain-towers = towers
place-towers-1 = Towers
place-towers-2 = Spire
place-towers-3 = Exchange
place-towers-4 = Arcade
place-towers-5 = Plaza

terrain-blocks = housing blocks
place-blocks-1 = Courtyards
place-blocks-2 = Tramway
place-blocks-3 = School
place-blocks-4 = Terraces
place-blocks-5 = Market

terrain-works = factories
place-works-1 = Foundry
place-works-2 = Pump House
place-works-3 = Depot
place-works-4 = Chimneys
place-works-5 = Mill

terrain-suburb = cottages
place-suburb-1 = Cottages
place-suburb-2 = Allotments
place-suburb-3 = Lane
place-suburb-4 = Orchard
place-suburb-5 = Chapel

terrain-woods = woods
place-woods-1 = Park
place-woods-2 = Thicket
place-woods-3 = Avenue
place-woods-4 = Grove
place-woods-5 = Cemetery

terrain-fields = open ground
place-fields-1 = Airfield
place-fields-2 = Meadow
place-fields-3 = Highway
place-fields-4 = Racecourse
place-fields-5 = Common

terrain-river = river
place-river-1 = Ford
place-river-2 = Reach
place-river-3 = Weir
place-river-4 = Shallows
place-river-5 = Wharf

terrain-bridge = bridge
place-bridge-1 = Bridge
place-bridge-2 = Viaduct
place-bridge-3 = Span
place-bridge-4 = Causeway
place-bridge-5 = Dam

terrain-marsh = marsh
place-marsh-1 = Fen
place-marsh-2 = Reeds
place-marsh-3 = Backwater
place-marsh-4 = Mire
place-marsh-5 = Ponds

terrain-rubble = rubble
place-rubble-1 = Crater
place-rubble-2 = Heaps
place-rubble-3 = Pit
place-rubble-4 = Landslide
place-rubble-5 = Scar

epithet-1 = Drowned { $noun }
epithet-2 = Silent { $noun }
epithet-3 = Rusty { $noun }
epithet-4 = Crooked { $noun }
epithet-5 = Ashen { $noun }
epithet-6 = Hollow { $noun }
epithet-7 = Whistling { $noun }
epithet-8 = Blind { $noun }
epithet-9 = Bitter { $noun }
epithet-10 = Sleeping { $noun }
epithet-11 = Glass { $noun }
epithet-12 = Burnt { $noun }
epithet-13 = Pale { $noun }
epithet-14 = Widow's { $noun }
epithet-15 = Hungry { $noun }
epithet-16 = Crow's { $noun }
epithet-17 = Forgotten { $noun }
epithet-18 = Red { $noun }
epithet-19 = Mossy { $noun }
epithet-20 = Cold { $noun }
epithet-21 = Last { $noun }
epithet-22 = Singing { $noun }
epithet-23 = Bone { $noun }
epithet-24 = Old { $noun }
