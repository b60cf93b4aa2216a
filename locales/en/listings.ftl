## Listings

listings-empty = No listings yet
listings-empty-next = An admin imports them from a file, or sends them through the API. Timelines then show what clients look at, and each lead shows what fits.
listings-search-hint = Title, id or city
listing-available = On offer
listing-gone = No longer on offer
listing-area-value = { $area } m²
listing-open = Open on the website
listing-picture-held-back = Its picture is on a site that the operator has not listed in image_origins.
listing-delete-question = Timelines then show it as an unknown object. For one that is sold, load it again as not available instead.
done-listing-deleted = The listing is deleted.

## What fits whom

matches = Listings that fit
matches-all = Show more that fit
matches-best = These are the best { $count }. Listings has all the others.
matches-empty = No listing fits yet
matches-empty-next = A listing shows here when it meets what the client searches for, or when they add it to their favourites.
interested = Who wants it
interested-empty = None of your clients yet
interested-empty-next = A client shows here when they view it, favour it, or search for the like.
interested-best = These are the best { $count }. The lead list finds more, by what clients want.
fit-FAVORITE = Among their favourites
fit-VIEWED = They have viewed it
fit-PROJECT = In the project that they search for
fit-CITY = In { $city }, where they search
fit-CITY-unnamed = In the city where they search
fit-ROOMS = { $rooms }, as they want
fit-PRICE = Within their price range ({ $range })

## A company's own website

website = Website
website-intro = Your website’s server can send what its visitors view, search for and favour, under its own ids:
website-linking = A lead gets a visitor’s activity once it has their website id. Type it in the lead’s form, import it, or send it as visitorId with an interest request and the same token.
website-waiting = Events that wait for a lead: { $count }.
website-not-waiting = Activity that matches no lead is dropped.
website-tokens = Website tokens
website-tokens-hint = One can send your company’s activity and name a request’s visitor. It can read nothing. Keep it on the server, and out of web pages.
website-token-used = Last used
website-token-unused = Not used yet
