## Listings

listings-empty = Ainda não há imóveis
listings-empty-next = Um administrador importa-os de um ficheiro ou envia-os pela API. O histórico passa então a mostrar o que os clientes veem, e cada lead mostra os imóveis compatíveis.
listings-search-hint = Título, ID ou cidade
listing-available = Disponível
listing-gone = Já não está disponível
listing-area-value = { $area } m²
listing-open = Abrir no site
listing-picture-held-back = A imagem está num site que o operador não incluiu em image_origins.
listing-delete-question = O histórico passa a mostrá-lo como imóvel desconhecido. Se foi vendido, em vez de o eliminar, carregue-o de novo como indisponível.
done-listing-deleted = Imóvel eliminado.

## What fits whom

matches = Imóveis compatíveis
matches-all = Mostrar mais compatíveis
matches-best = Estes são os { $count } melhores. Os restantes estão na lista de imóveis.
matches-empty = Ainda não há imóveis compatíveis
matches-empty-next = Um imóvel aparece aqui quando corresponde ao que o cliente procura ou quando este o adiciona aos favoritos.
interested = Quem tem interesse
interested-empty = Ainda nenhum dos seus clientes
interested-empty-next = Um cliente aparece aqui quando vê este imóvel, o adiciona aos favoritos ou procura algo parecido.
interested-best = Estes são os { $count } melhores. Encontra mais na lista de leads, filtrando pelo que os clientes procuram.
fit-FAVORITE = Está nos favoritos
fit-VIEWED = Já viu este imóvel
fit-PROJECT = No projeto que procura
fit-CITY = Na cidade onde procura: { $city }
fit-CITY-unnamed = Na cidade onde procura
fit-ROOMS = { $rooms }, como pretende
fit-PRICE = Dentro do orçamento ({ $range })

## A company's own website

website = Site
website-intro = O servidor do seu site pode enviar, com os seus próprios IDs, o que os visitantes veem, pesquisam e adicionam aos favoritos:
website-linking = Um lead recebe a atividade de um visitante assim que tiver o respetivo ID no site. Escreva-o no formulário do lead, importe-o ou envie-o como visitorId com um pedido de contacto e o mesmo token.
website-waiting = Eventos à espera de um lead: { $count }.
website-not-waiting = A atividade que não corresponde a nenhum lead é descartada.
website-tokens = Tokens do site
website-tokens-hint = Permitem enviar a atividade da sua empresa e indicar o visitante de um pedido. Não permitem ler nada. Guarde-os no servidor, nunca em páginas web.
website-token-used = Última utilização:
website-token-unused = Ainda não foi usado
