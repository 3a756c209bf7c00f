<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{%- for path, codes in pages %}
{%- for code in codes if code in languages %}
<url>
<loc>{{ site | e }}{{ code }}/{{ path }}</loc>
{%- for other in codes %}
<xhtml:link rel="alternate" hreflang="{{ other }}" href="{{ site | e }}{{ other }}/{{ path }}"/>
{%- endfor %}
</url>
{%- endfor %}
{%- endfor %}
</urlset>
