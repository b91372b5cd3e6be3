// How C++ types appear in JavaScript. The bindings and their TypeScript declarations both follow these rules, so a
// struct's fields are written once.
#pragma once

#include <boost/pfr.hpp>
#include <span>
#include <string>

#include "views/shapes.hpp"

namespace poisson_lab {

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_instance<Template<Arguments...>, Template> = true;

template <class T>
concept Optional = is_instance<T, std::optional>;
template <class T>
concept Inlined = is_instance<T, Inline>;
template <class T>
concept NamedAtRunTime = is_instance<T, Named>;
template <class T>
concept TypedArray = std::same_as<T, Numbers> || std::same_as<T, std::span<const double>>;
template <class T>
concept List = is_instance<T, std::vector> && !TypedArray<T>;
template <class T>
concept Pair = std::same_as<T, std::array<typename T::value_type, 2>>;

inline std::string camel_case(std::string_view name) {
  std::string result;
  for (std::size_t i = 0; i < name.size(); ++i) {
    result += name[i] == '_' ? static_cast<char>(name[++i] - 'a' + 'A') : name[i];
  }
  return result;
}

/// Calls visit(name, field) for each field of an aggregate.
template <class T>
void for_each_field(T& aggregate, const auto& visit) {
  boost::pfr::for_each_field(aggregate, [&](auto& field, auto index) {
    visit(boost::pfr::get_name<index(), std::remove_const_t<T>>(), field);
  });
}

}  // namespace poisson_lab
