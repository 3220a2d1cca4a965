import com.google.gson.Gson
import java.io.File

/** Reads lines of a type's name and its JSON, and prints each as the generated type holds it. */
fun main(args: Array<String>) {
    val gson = Gson()
    File(args[0]).forEachLine { line ->
        val (name, json) = line.split(" ", limit = 2)
        val plain = gson.fromJson(json, Any::class.java)
        val type = Class.forName("org.openapitools.client.models.$name")
        println(gson.toJson(gson.fromJson(gson.toJsonTree(plain), type)))
    }
}
