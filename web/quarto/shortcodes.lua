-- The shortcodes poisson-figure, poisson-value and poisson-exercise. Each option becomes the element's attribute of that name.

local function text_of(value)
  return value and pandoc.utils.stringify(value) or ""
end

local function escaped(text)
  return (text:gsub("[&<>\"]", { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }))
end

--- The element around `fallback`, or the fallback alone in a format that runs no script.
local function element(tag, attributes, fallback)
  if not quarto.doc.is_format("html:js") then
    return fallback
  end
  -- Quarto includes it once. Not deferred, so that a figure has its height before the page is first painted.
  quarto.doc.add_html_dependency({ name = "poisson-lab", scripts = { "poisson-lab.js" } })
  local written = pandoc.List()
  for name, value in pairs(attributes) do
    if name ~= "fallback" and name ~= "alt" and name ~= "text" then
      written:insert(string.format(' %s="%s"', name, escaped(text_of(value))))
    end
  end
  written:sort()
  fallback:insert(1, pandoc.RawInline("html", "<" .. tag .. table.concat(written) .. ">"))
  fallback:insert(pandoc.RawInline("html", "</" .. tag .. ">"))
  return fallback
end

return {
  ["poisson-figure"] = function(args, options)
    options.name = args[1] or options.name
    local picture, alt = text_of(options.fallback), pandoc.Inlines(text_of(options.alt))
    local fallback = picture == "" and alt or pandoc.Inlines({ pandoc.Image(alt, picture) })
    return element("poisson-figure", options, fallback)
  end,
  ["poisson-exercise"] = function(args, options)
    options.ask = args[1] or options.ask
    return element("poisson-exercise", options, pandoc.Inlines(text_of(options.text)))
  end,
  ["poisson-value"] = function(args, options)
    options.of = args[1] or options.of
    local fallback = text_of(options.fallback)
    return element("poisson-value", options, pandoc.Inlines(fallback == "" and "…" or fallback))
  end,
}
